// A pigeon on the wing: it steers after a moving point, banks in its turns, and may tumble.

import { MathUtils, Vector3 } from "three";
import { easingFactor, TURN } from "../../../core/easing";
import type { Body } from "./body";

/** Where a bird should be at a time on the scene's clock. Writes it `into` a point, and returns that. */
export type FlightPath = (time: number, into: Vector3) => Vector3;

const TOP_SPEED = 10;
const LEAST_SPEED = 2.2;
const TOP_ACCELERATION = 15;
/** Below this height a bird over the terrace would hit the loft or the water tank. */
const CLEAR_HEIGHT = 3.3;
const TERRACE_RADIUS = 6;
const TUMBLE_SECONDS = 1.3;
const SOMERSAULTS = 3;
/** A tumbling bird drops out of the flock, but nearly keeps up with it, and so stays in view. */
const TUMBLE_SPEED = 3.4;
const TUMBLE_FALL = 2.2;

const here = new Vector3();
const soon = new Vector3();

export class Flying {
  private tumbleLeft = 0;
  private readonly rhythm = Math.random();

  constructor(private readonly body: Body) {}

  /** Backward somersaults, if there is the height for them. */
  tumble(): void {
    if (this.tumbleLeft <= 0 && this.body.position.y > CLEAR_HEIGHT + 1.7) {
      this.tumbleLeft = TUMBLE_SECONDS;
    }
  }

  step(time: number, seconds: number, course: FlightPath): void {
    const { position, velocity } = this.body;
    const tumbling = this.tumbleLeft > 0;
    const wanted = tumbling
      ? here.copy(velocity).setY(0).setLength(TUMBLE_SPEED).setY(-TUMBLE_FALL)
      : this.steer(time, course);
    const push = wanted.sub(velocity).multiplyScalar(3).clampLength(0, TOP_ACCELERATION);
    velocity.addScaledVector(push, seconds);
    position.addScaledVector(velocity, seconds);
    if (tumbling) {
      this.tumbleLeft -= seconds;
      this.body.pitch =
        SOMERSAULTS * TURN * MathUtils.smoothstep(this.tumbleLeft, 0, TUMBLE_SECONDS);
      this.body.roll *= 1 - easingFactor(seconds, 0.1);
      this.body.play("land");
    } else {
      this.bank(seconds);
      this.beatWings(time);
    }
  }

  private steer(time: number, course: FlightPath): Vector3 {
    const { position } = this.body;
    course(time, here);
    const drift = course(time + 0.25, soon)
      .sub(here)
      .multiplyScalar(4);
    const wanted = here.sub(position).multiplyScalar(1.2).add(drift);
    if (position.y < CLEAR_HEIGHT && Math.hypot(position.x, position.z) < TERRACE_RADIUS) {
      // Out to the front, from under the eaves, and then up.
      const underEaves = position.z < -0.4;
      wanted.set(MathUtils.clamp(wanted.x, -2, 2), underEaves ? 1 : 4.5, underEaves ? 3.5 : 1);
    }
    return wanted.clampLength(LEAST_SPEED, TOP_SPEED);
  }

  private bank(seconds: number): void {
    const { x, y, z } = this.body.velocity;
    const speed = Math.hypot(x, z);
    const turnRate = this.body.turnTo(Math.atan2(x, z), seconds, 0.12) / seconds;
    const roll = MathUtils.clamp(-Math.atan((turnRate * speed) / 5.5), -1, 1);
    this.body.lean(-0.55 * Math.atan2(y, speed), roll, seconds);
  }

  /** Hard when climbing or slow. Otherwise the flock glides by spells, nearly together. */
  private beatWings(time: number): void {
    const { velocity } = this.body;
    const labouring = velocity.y > 1.2 || velocity.length() < 3.4;
    const resting = velocity.y < -1 || Math.sin(time * 1.3 + this.rhythm * 1.6) > 0.45;
    if (resting && !labouring) {
      this.body.play("glide");
    } else {
      this.body.play("flap", (labouring ? 1.15 : 0.8) + 0.2 * this.rhythm);
    }
  }
}
