// One pigeon in the scene. It is told where to be, at any time, and finds its own way there.

import { MathUtils, Vector3 } from "three";
import type { Appearance } from "../../../birds/figure";
import type { Pigeons } from "../../../birds/pigeon";
import { Body } from "./body";
import { homeward } from "./flight-paths";
import { type FlightPath, Flying } from "./flying";
import { Landing } from "./landing";
import type { Spot } from "./spots";
import { type Pose, Standing } from "./standing";

export type Order = { course: FlightPath } | { spot: Spot; pose?: Pose };

const LONGEST_WALK = 1.8;
const onCourse = new Vector3();

export class Actor {
  readonly body: Body;
  /** How little it deserves the detailed figure. */
  remoteness = 0;
  private motion: Standing | Flying | Landing;
  /** The bird takes off, or leaves the spiral, once it has been so long about it. */
  private readonly hesitation = MathUtils.randFloat(0, 0.7);
  private waited = 0;
  private spiral: FlightPath | undefined;

  constructor(
    pigeons: Pigeons,
    readonly appearance: Appearance,
  ) {
    this.body = new Body(pigeons, appearance);
    this.motion = new Flying(this.body);
  }

  get airborne(): boolean {
    return !(this.motion instanceof Standing);
  }

  get spot(): Spot | undefined {
    return this.motion instanceof Flying ? undefined : this.motion.spot;
  }

  /** Puts the bird straight where the order would take it. */
  appear(order: Order, time: number): void {
    if ("course" in order) {
      this.flyFrom(order.course(time, new Vector3()));
    } else {
      this.body.position.copy(order.spot.position);
      this.body.yaw = order.pose?.yaw ?? MathUtils.randFloatSpread(1.2);
      this.begin(new Standing(this.body, order.spot));
    }
  }

  flyFrom(position: Vector3): void {
    this.body.position.copy(position);
    this.begin(new Flying(this.body));
  }

  /** Straight down, with no circling. */
  dropOnto(spot: Spot, from: Vector3): void {
    this.body.position.copy(from);
    this.body.velocity.set(-from.x / 4, -1, 3);
    this.begin(new Landing(this.body, spot));
  }

  /** Is carried, in place of a step. */
  ride(position: Vector3, { clip, yaw }: Pose): void {
    Object.assign(this.body, { yaw, pitch: 0, roll: 0 });
    this.body.position.copy(position);
    this.body.play(clip);
    this.body.soars = false;
  }

  tumble(): void {
    if (this.motion instanceof Flying) {
      this.motion.tumble();
    }
  }

  step(order: Order, time: number, seconds: number): void {
    if ("course" in order) {
      this.takeWing(seconds);
    } else {
      this.makeFor(order.spot, order.pose !== undefined, time, seconds);
    }
    const { motion } = this;
    if (motion instanceof Flying) {
      const course = "course" in order ? order.course : this.spiralHome(time);
      motion.step(time, seconds, course);
    } else if (motion instanceof Landing) {
      motion.step(seconds);
    } else {
      motion.step(seconds, "pose" in order ? order.pose : undefined);
    }
  }

  private begin(motion: Standing | Flying | Landing): void {
    this.motion = motion;
    this.waited = 0;
    this.spiral = undefined;
  }

  private takeWing(seconds: number): void {
    this.waited += seconds;
    if (this.motion instanceof Flying) {
      this.waited = 0;
      this.spiral = undefined;
    } else if (this.airborne || this.waited > this.hesitation) {
      this.begin(new Flying(this.body));
    }
  }

  private spiralHome(time: number): FlightPath {
    this.spiral ??= homeward(this.body.position, time);
    return this.spiral;
  }

  private makeFor(spot: Spot, hurried: boolean, time: number, seconds: number): void {
    const { body, motion } = this;
    if (motion instanceof Flying) {
      this.waited += seconds;
      const { position } = body;
      const onSpiral = position.distanceTo(this.spiralHome(time)(time, onCourse)) < 4;
      const inFront = position.z > 0.5 && position.y < 6 && onSpiral;
      if (hurried || (inFront && this.waited > 1 + 3 * this.hesitation)) {
        this.begin(new Landing(body, spot));
      }
    } else if (motion.spot !== spot) {
      const joined = spot.walkway !== 0 && spot.walkway === motion.spot.walkway;
      const near = body.position.distanceTo(spot.position) < LONGEST_WALK;
      const walks = joined && near && motion instanceof Standing;
      this.begin(walks ? new Standing(body, spot) : new Landing(body, spot));
    } else if (motion instanceof Landing && motion.done) {
      this.begin(new Standing(body, spot));
    }
  }
}
