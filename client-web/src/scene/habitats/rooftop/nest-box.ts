// One nest box: where its pair and its squabs sit, what they do there, and its two eggs.

import { MathUtils, Object3D, Vector3 } from "three";
import type { Clip } from "../../birds/figure";
import type { Order } from "./pigeon/actor";
import type { Spot } from "./pigeon/spots";

/** A parent sits, or stands by as the mate. The squabs are 0 and 1. */
export type Role = "sitter" | "mate" | 0 | 1;

/** From the marker, which is on the shelf under the middle of the bowl. */
const SITTER = new Vector3(-0.01, 0.07, -0.09);
const MATE = new Vector3(0.3, 0, -0.06);
const EGGS = [new Vector3(-0.045, 0.13, 0.115), new Vector3(0.05, 0.13, 0.105)] as const;
const HATCHLINGS = [new Vector3(-0.075, 0.095, 0.03), new Vector3(0.075, 0.095, 0.01)] as const;
/** Squabs so far grown fill the box, and their parents leave them to it. */
export const HALF_GROWN = 0.5;

const CHICKS = [0, 1] as const;
const FIRST_WALKWAY = 100;
const ROUND_SECONDS = 13;
/** Each egg breaks so long after the hatching starts. */
const BREAKS_AT = [2.2, 3.8] as const;
const BREAK_SECONDS = 0.7;
/** For so long before that, the chick heaves at the lid, and the crack gapes. */
const HEAVE_SECONDS = 1.3;
const WIDEST_CRACK = 0.016;
const HATCHING_SECONDS = 8;
/** An egg's upper half is the longer. */
const POINTED = 1.35;

export class NestBox {
  readonly position: Vector3;
  private readonly seats: Record<Role, Spot>;
  /** The lower and upper half of the first egg, and then of the second. */
  private readonly halves = Array.from({ length: 4 }, () => new Object3D());
  private sinceHatching = Number.POSITIVE_INFINITY;
  private time: number;

  constructor(
    marker: Object3D,
    readonly number: number,
  ) {
    this.position = marker.position;
    this.time = number * 4.7;
    const seat = (offset: Vector3): Spot => ({
      position: offset.clone().add(marker.position),
      roam: new Vector3(),
      walkway: FIRST_WALKWAY + number,
      cramped: true,
    });
    this.seats = {
      sitter: seat(SITTER),
      mate: seat(MATE),
      0: seat(HATCHLINGS[0]),
      1: seat(HATCHLINGS[1]),
    };
  }

  get hatching(): boolean {
    return this.sinceHatching < HATCHING_SECONDS;
  }

  hatch(): void {
    this.sinceHatching = 0;
  }

  /**
   * `liveliness` is the seconds just passed, or 0 to keep everyone as they are. Gives the place of an
   * egg that has just broken.
   */
  step(seconds: number, liveliness: number): Vector3 | undefined {
    const before = this.sinceHatching;
    this.sinceHatching += seconds;
    this.time += liveliness;
    for (const chick of CHICKS) {
      if (before < BREAKS_AT[chick] && this.sinceHatching >= BREAKS_AT[chick]) {
        return EGGS[chick].clone().add(this.position);
      }
    }
    return undefined;
  }

  /** From 0, still in the egg, to 1. */
  emerged(chick: 0 | 1): number {
    return MathUtils.clamp((this.sinceHatching - BREAKS_AT[chick]) / BREAK_SECONDS, 0, 1);
  }

  secondsUntilOut(chick: 0 | 1): number {
    return Math.max(BREAKS_AT[chick] - this.sinceHatching, 0);
  }

  /** Everyone in a box keeps to one round, so that a pair bill together. Eggs have no growth. */
  orderFor(role: Role, growth: number | undefined): Order {
    const round = (this.time / ROUND_SECONDS) % 1;
    const together = round < 0.35 || this.hatching;
    if (role === "sitter") {
      const resting = round > 0.8 ? "idle" : "sit";
      return this.posed("sitter", together ? "sit_and_bill" : resting, 0.3);
    }
    if (role === "mate") {
      const fond = growth === undefined ? "bill" : "feed";
      const waiting = round > 0.55 && round < 0.8 ? "preen" : "idle";
      return this.posed("mate", together ? fond : waiting, -0.35);
    }
    if ((growth ?? 0) < HALF_GROWN) {
      return this.posed(role, together ? "beg" : "sit", role === 0 ? 0.15 : 0.6);
    }
    const stretching = (round + role / 2) % 1 < 0.3;
    return role === 0
      ? this.posed("sitter", stretching ? "beg" : "sit", 0.35)
      : this.posed("mate", stretching ? "preen" : "idle", -0.3);
  }

  /** Poses the two halves of each egg. `restless`, from 0 to 1, is how near they are to hatching. */
  poseShells(restless: number): Object3D[] {
    for (const chick of CHICKS) {
      this.poseHalf(chick, false, restless);
      this.poseHalf(chick, true, restless);
    }
    return this.halves;
  }

  private poseHalf(chick: 0 | 1, upper: boolean, restless: number): void {
    const broken = this.hatching ? this.emerged(chick) : 0;
    const bout = this.hatching ? 1 : restless * Math.max(Math.sin(this.time * 1.4 + chick * 2), 0);
    const rocking = 0.35 * bout * (1 - broken) * Math.sin(this.time * 15 + chick);
    const size = this.hatching ? Math.min(HATCHING_SECONDS - this.sinceHatching, 1) : 1;
    const side = chick === 0 ? -1 : 1;
    const flung = upper ? 1 : 0.6;
    const half = this.halves[2 * chick + Number(upper)] as Object3D;
    half.position.copy(EGGS[chick]).add(this.position);
    half.position.x += side * 0.13 * flung * broken;
    half.position.z += 0.11 * broken;
    half.position.y += flung * 0.7 * broken * (1 - broken) - 0.09 * broken ** 2;
    half.rotation.z = rocking - side * (0.45 + 2 * broken * Number(upper));
    half.scale.set(size, size * (upper ? POINTED : 1), size);
    if (upper) {
      half.rotation.z += Math.PI;
      half.translateY(-this.crack(chick) * (1 - broken));
    }
  }

  /** Metres by which the lid stands open. */
  private crack(chick: 0 | 1): number {
    const effort = this.hatching ? 1 - this.secondsUntilOut(chick) / HEAVE_SECONDS : 0;
    return WIDEST_CRACK * Math.max(effort, 0) * (1 + 0.5 * Math.sin(this.time * 11));
  }

  private posed(seat: Role, clip: Clip, yaw: number): Order {
    return { spot: this.seats[seat], pose: { clip, yaw } };
  }
}
