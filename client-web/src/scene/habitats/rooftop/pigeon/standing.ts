// A pigeon on its feet: it struts about its spot, pecks, preens and bows, or holds a given pose.

import { MathUtils, Vector3 } from "three";
import type { Clip } from "../../../birds/figure";
import { WALK_SPEED } from "../../../birds/pigeon";
import { type Body, STANDING_SCALE } from "./body";
import type { Spot } from "./spots";

export interface Pose {
  clip: Clip;
  yaw: number;
}

/** Listed as often as they are likely. */
const ON_A_PERCH: Clip[] = ["idle", "idle", "idle", "preen", "preen", "bow", "alert"];
const WITH_ROOM: Clip[] = ["walk", "walk", "walk", "peck", "peck", "idle", "preen", "bow"];
/** A bird that has to be somewhere takes no longer than this to walk there. */
const HURRY_SECONDS = 0.9;
const FASTEST_PACE = 3;
/** Radians from facing out. Any more would put its tail through the partition. */
const WIDEST_TURN_BY_A_WALL = 0.62;

export class Standing {
  private readonly destination = new Vector3();
  private readonly way = new Vector3();
  private idlePose: Pose = { clip: "idle", yaw: 0 };
  private secondsLeft = 0;
  private pace = 1;

  constructor(
    private readonly body: Body,
    readonly spot: Spot,
  ) {
    this.destination.copy(spot.position);
    body.velocity.set(0, 0, 0);
  }

  /** Without a pose the bird pleases itself. */
  step(seconds: number, pose: Pose | undefined): void {
    const { body } = this;
    body.lean(0, 0, seconds);
    if (this.walk(seconds, pose !== undefined)) {
      return;
    }
    this.secondsLeft -= seconds;
    if (!pose && this.secondsLeft <= 0) {
      this.chooseIdlePose();
    }
    const { clip, yaw } = pose ?? this.idlePose;
    const turning = Math.abs(body.turnTo(yaw, seconds, 0.25)) > seconds * 1.2;
    body.play(turning ? "walk" : clip);
  }

  /** Returns false once there. */
  private walk(seconds: number, hurried: boolean): boolean {
    const { body } = this;
    const way = this.way.subVectors(this.destination, body.position);
    const distance = way.length();
    if (distance < 0.005) {
      return false;
    }
    const speed = WALK_SPEED * STANDING_SCALE;
    if (hurried) {
      this.pace = MathUtils.clamp(distance / speed / HURRY_SECONDS, this.pace, FASTEST_PACE);
    }
    body.turnTo(Math.atan2(way.x, way.z), seconds, 0.12);
    body.position.add(way.clampLength(0, speed * this.pace * seconds));
    body.play("walk", this.pace);
    return true;
  }

  private chooseIdlePose(): void {
    const { position, roam, walled } = this.spot;
    const clips = roam.x > 0 && roam.z > 0 ? WITH_ROOM : ON_A_PERCH;
    const clip = clips[MathUtils.randInt(0, clips.length - 1)] as Clip;
    // Mostly side on or towards the viewer, as a pigeon looks its best.
    const yaw =
      MathUtils.randFloat(0.4, walled ? WIDEST_TURN_BY_A_WALL : 1.45) *
      (Math.random() < 0.5 ? -1 : 1);
    this.secondsLeft = MathUtils.randFloat(2, 5);
    this.idlePose = { clip: clip === "walk" ? "idle" : clip, yaw };
    if (clip === "walk") {
      const across = this.body.position.x > position.x ? -1 : 1;
      this.destination.set(across, 0, MathUtils.randFloatSpread(2)).multiply(roam).add(position);
      this.secondsLeft = 0.5;
    }
  }
}
