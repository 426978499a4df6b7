// The swing: as long as the catalog says, and at the angle that the server's trace gives.

import { Group, MathUtils, Object3D } from "three";
import { catalog } from "../../../state/game";
import { positionOf, shownMotion, standInOf } from "../../../state/pets";
import { easingFactor } from "../../core/easing";
import { named } from "../../core/model-parts";

/** A trace starts at full stretch, so the swing is drawn up to it over this time. */
const DRAW_UP_SECONDS = 0.3;
const SETTLE_LAG_SECONDS = 0.35;
/** Before a login there is no catalog. */
const MODELLED_LENGTH = 1;
/** The Lab's swing is drawn no shorter than the bird, and clear of the floor. */
const SHORTEST = 0.55;
const LONGEST = 1.45;

export class Swing {
  readonly seat = new Object3D();
  private readonly arm = new Group();
  private readonly cords: Object3D;
  private tracedSeconds = 0;

  constructor(model: Object3D) {
    this.cords = named(model, "swing_cords");
    this.seat.name = "spot_swing";
    this.seat.add(named(model, "swing_seat"));
    named(model, "swing").add(this.arm.add(this.cords, this.seat));
  }

  /** A positive angle carries the bird forwards. */
  update(seconds: number): void {
    const asked = standInOf("macaw")?.swingLength ?? catalog.value?.pets.swing_length_m;
    const length = MathUtils.clamp(asked ?? MODELLED_LENGTH, SHORTEST, LONGEST);
    this.cords.scale.y = length / MODELLED_LENGTH;
    this.seat.position.y = -length;

    const { rotation } = this.arm;
    const motion = shownMotion("macaw");
    if (!motion) {
      this.tracedSeconds = 0;
      rotation.x *= 1 - easingFactor(seconds, SETTLE_LAG_SECONDS);
    } else {
      this.tracedSeconds += seconds;
      const share = MathUtils.smoothstep(this.tracedSeconds, 0, DRAW_UP_SECONDS);
      rotation.x = MathUtils.lerp(rotation.x, -MathUtils.degToRad(positionOf(motion)), share);
    }
  }
}
