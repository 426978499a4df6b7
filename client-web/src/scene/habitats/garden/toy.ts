// One of the hedgehog's balls. It is tossed from place to place, and rolls without slipping.

import { type Object3D, Sphere, Vector3 } from "three";
import { easingFactor } from "../../core/easing";

const TOSS_LAG_SECONDS = 0.18;
/** A toss rises by this share of its length. */
const TOSS_RISE = 0.2;
/** A click may miss it by this many radii. */
const CLICK_RADII = 1.7;

export class Toy {
  /** Where it is kept, on the ground. */
  readonly home: Vector3;
  private readonly radius: number;
  private readonly ground: Vector3;
  private readonly goal: Vector3;
  private tossMetres = 1;

  /** The part rests on the ground at its home. */
  constructor(readonly part: Object3D) {
    this.radius = part.position.y;
    this.home = part.position.clone().setY(0);
    this.ground = this.home.clone();
    this.goal = this.home.clone();
  }

  get bounds(): Sphere {
    return new Sphere(this.part.position, CLICK_RADII * this.radius);
  }

  tossTo(goal: Vector3, seconds: number): void {
    if (!goal.equals(this.goal)) {
      this.goal.copy(goal);
      this.tossMetres = Math.max(this.ground.distanceTo(goal), this.radius);
    }
    this.ground.lerp(goal, easingFactor(seconds, TOSS_LAG_SECONDS));
    const left = this.ground.distanceTo(goal);
    const height = 4 * TOSS_RISE * left * (1 - left / this.tossMetres);
    this.part.position.copy(this.ground).setY(this.radius + height);
  }

  /** So many metres along +X from the start. */
  roll(start: Vector3, metres: number): void {
    this.ground.addVectors(start, new Vector3(metres, 0, 0));
    this.goal.copy(this.ground);
    this.part.position.copy(this.ground).setY(this.radius);
    this.part.rotation.z = -metres / this.radius;
  }
}
