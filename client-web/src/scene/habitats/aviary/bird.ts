// The macaw in the scene. It goes to the spot that it is told, and there plays the clip.

import { Group, type Object3D, Vector3 } from "three";
import type { Figure } from "../../birds/figure";
import type { Marked } from "../../effects/marks";
import { MACAW_CROWN, type MacawClip, type MacawCoat } from "../../pets/macaw";
import { type Act, BIRD_SCALE, flight, laps, type Movement, sidle } from "./movements";

/** Without a spot, it flies laps. */
interface Order extends Act {
  spot: Object3D | undefined;
}

export type Figures = Record<MacawCoat, Figure<MacawClip>>;

/** A long frame is played in steps no longer than this, so that it turns alike on any machine. */
const STEP_SECONDS = 1 / 30;
const BREAST = new Vector3(0, 0.14, 0);

export class Bird implements Marked {
  readonly object = new Group();
  /** Where it stands, or is bound for. */
  private spot: Object3D | undefined;
  private journey: Movement | undefined;
  private grounded = true;

  constructor(private readonly figures: Figures) {
    this.object.add(...Object.values(figures).map((figure) => figure.object));
  }

  get crown(): Vector3 {
    return this.object.localToWorld(MACAW_CROWN.clone());
  }

  get breast(): Vector3 {
    return this.object.localToWorld(BREAST.clone());
  }

  get settled(): boolean {
    return this.journey === undefined;
  }

  update(order: Order, coat: MacawCoat, size: number, seconds: number): void {
    this.object.scale.setScalar(BIRD_SCALE * size);
    const begun = this.spot !== undefined || this.journey !== undefined;
    if (!begun && order.spot) {
      this.spot = order.spot;
    } else if (!begun || order.spot !== this.spot) {
      this.setOut(order.spot);
    }
    const { clip, speed } = this.travel(seconds) ?? order;
    if (this.settled) {
      this.grounded = true;
      this.spot?.getWorldPosition(this.object.position);
      this.spot?.getWorldQuaternion(this.object.quaternion);
    }
    for (const [name, figure] of Object.entries(this.figures)) {
      figure.object.visible = name === coat;
    }
    this.figures[coat].play(clip, speed);
    this.figures[coat].update(seconds);
  }

  private setOut(spot: Object3D | undefined): void {
    this.grounded &&= spot?.userData.rail === this.spot?.userData.rail;
    this.spot = spot;
    if (!spot) {
      this.grounded = false;
      this.journey = laps(this.object);
    } else {
      this.journey = this.grounded ? sidle(this.object, spot) : flight(this.object, spot);
    }
  }

  private travel(seconds: number): Act | undefined {
    const steps = Math.max(Math.ceil(seconds / STEP_SECONDS), 1);
    let act: Act | undefined;
    for (let step = 0; step < steps && this.journey; step++) {
      act = this.journey.step(seconds / steps);
      if (!act) {
        this.journey = undefined;
      }
    }
    return act;
  }
}
