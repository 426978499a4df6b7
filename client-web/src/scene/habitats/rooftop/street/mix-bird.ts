// One bird of a mix. It is posed by how its path bends, and by its keeper's call.

import { MathUtils, Vector3 } from "three";
import type { Call } from "../../../../protocol.gen";
import type { Appearance } from "../../../birds/figure";
import type { Pigeons } from "../../../birds/pigeon";
import { angleBetween, TURN } from "../../../core/easing";
import { Body } from "../pigeon/body";
import type { MixPaths } from "./mix-paths";

/** Its heading is taken from where it is so much earlier and later. */
const GLANCE_SECONDS = 0.1;
const STANDING_SPEED = 0.05;
const HOVERING_SPEED = 2.2;
const DIVING_SPEED = 2;
/** Seconds into a pass between which a cutting bird rolls once. */
const ROLL_FROM = 0.8;
const ROLL_TO = 1.6;

const arriving = new Vector3();
const leaving = new Vector3();

export interface Manoeuvre {
  call: Call;
  /** Since the pass began. */
  seconds: number;
}

export class MixBird {
  readonly body: Body;
  readonly isDrawn: boolean;

  constructor(
    pigeons: Pigeons,
    appearance: Appearance,
    private readonly paths: MixPaths,
    readonly side: number,
    private readonly slot: number,
  ) {
    this.body = new Body(pigeons, appearance);
    this.isDrawn = paths.isDrawn(side, slot);
  }

  positionAt(seconds: number, into: Vector3): Vector3 {
    return this.paths.birdAt(this.side, this.slot, seconds, into);
  }

  pose(seconds: number, manoeuvre: Manoeuvre | undefined): void {
    const { body } = this;
    const position = this.positionAt(seconds, body.position);
    this.positionAt(seconds - GLANCE_SECONDS, arriving).subVectors(position, arriving);
    this.positionAt(seconds + GLANCE_SECONDS, leaving).sub(position);
    body.velocity.addVectors(arriving, leaving).divideScalar(2 * GLANCE_SECONDS);
    if (body.velocity.length() < STANDING_SPEED) {
      this.stand(seconds);
    } else {
      this.fly(seconds, manoeuvre);
    }
  }

  /** The winners strut before the stranger, who looks about it. */
  private stand(seconds: number): void {
    const { body, slot } = this;
    const hasWon = seconds > 1 && this.paths.isWinner(this.side);
    body.yaw = this.isDrawn ? 0.5 : 0.8 * (slot % 2 ? -1 : 1);
    body.pitch = body.roll = 0;
    body.play(hasWon && slot < 2 ? "bow" : this.isDrawn ? "alert" : "idle");
  }

  private fly(seconds: number, manoeuvre: Manoeuvre | undefined): void {
    const { body, slot } = this;
    const { x, y, z } = body.velocity;
    const level = Math.hypot(x, z);
    const turn = angleBetween(Math.atan2(arriving.x, arriving.z), Math.atan2(leaving.x, leaving.z));
    const disarray = this.paths.disarray(this.side, seconds);
    const isHovering = body.velocity.length() < HOVERING_SPEED;
    body.yaw = Math.atan2(x, z);
    body.pitch = isHovering ? 0 : -0.85 * Math.atan2(y, level);
    body.roll = MathUtils.clamp(-0.7 * turn * Math.min(level, 3), -0.9, 0.9);
    body.roll += 0.9 * disarray * Math.sin(9 * seconds + 2 * slot);
    if (manoeuvre?.call === "cut") {
      body.roll += TURN * MathUtils.smoothstep(manoeuvre.seconds - 0.06 * slot, ROLL_FROM, ROLL_TO);
    }
    if (isHovering || disarray > 0.4) {
      body.play("land", 1.2);
    } else if (y < -DIVING_SPEED) {
      body.play("glide");
    } else {
      body.play("flap", (y > 1 ? 1.4 : 1) + 0.05 * slot);
    }
  }
}
