// The last swoop onto a spot, or a hop from one spot to another. Both come in from the front.

import { CubicBezierCurve3, MathUtils, Vector3 } from "three";
import type { Body } from "./body";
import type { Spot } from "./spots";

const SPEED = 3.4;
const FLARE_SECONDS = 0.55;

export class Landing {
  private readonly path: CubicBezierCurve3;
  private readonly duration: number;
  private readonly next = new Vector3();
  private elapsed = 0;

  constructor(
    private readonly body: Body,
    readonly spot: Spot,
  ) {
    const { position, velocity } = body;
    const distance = position.distanceTo(spot.position);
    this.duration = 0.55 + distance / SPEED;
    const clearance = new Vector3(0, 0.6, 0.8).multiplyScalar(Math.min(0.3 + distance / 4, 1.3));
    const onward = velocity.clone().multiplyScalar(this.duration / 5);
    const departure = (velocity.length() > 0 ? onward : clearance).clone().add(position);
    const approach = clearance.add(spot.position);
    this.path = new CubicBezierCurve3(position.clone(), departure, approach, spot.position);
  }

  get done(): boolean {
    return this.elapsed >= this.duration;
  }

  step(seconds: number): void {
    const { body } = this;
    this.elapsed = Math.min(this.elapsed + seconds, this.duration);
    const slowing = 1 - (1 - this.elapsed / this.duration) ** 1.5;
    const next = this.path.getPoint(slowing, this.next);
    body.velocity.subVectors(next, body.position).divideScalar(seconds);
    body.position.copy(next);

    const { x, y, z } = body.velocity;
    const flaring = this.duration - this.elapsed < FLARE_SECONDS;
    const turn = body.turnTo(Math.atan2(x, z), seconds, flaring ? 0.5 : 0.12);
    body.lean(0, flaring ? 0 : MathUtils.clamp((-0.3 * turn) / seconds, -0.7, 0.7), seconds);
    if (flaring) {
      body.play("land");
    } else {
      body.play(y < -1.5 ? "glide" : "flap", 1.2);
    }
  }
}
