// Takes the hedgehog from wherever it is to a spot, and turns it as it goes.

import { MathUtils, Vector3 } from "three";
import { angleBetween, easingFactor } from "../../core/easing";
import { type GardenMap, pointOf, type Spot, type Way } from "./map";

const TURN_LAG_SECONDS = 0.09;
const SETTLING_LAG_SECONDS = 0.2;
const ACCELERATION = 4;
/** It slows as it arrives: its speed is at most this many times the metres left, or a creep. */
const BRAKING = 5;
const CREEP = 0.1;
const THERE_METRES = 0.002;

export class Walker {
  readonly position = new Vector3();
  yaw = 0;
  /** Metres a second. */
  speed = 0;
  /** Undefined on the lawn. */
  way: Way | undefined;
  private metres = 0;

  constructor(private readonly map: GardenMap) {}

  jumpTo(spot: Spot): void {
    this.way = spot.way;
    this.metres = spot.way ? spot.metres : 0;
    this.position.copy(pointOf(spot));
  }

  metresTo(spot: Spot): number {
    if (spot.way && spot.way === this.way) {
      return Math.abs(spot.metres - this.metres);
    }
    const from = this.way?.pointAt(0) ?? this.position;
    const onward = spot.way ? spot.metres : 0;
    return this.metres + from.distanceTo(spot.way ? spot.way.pointAt(0) : spot.point) + onward;
  }

  /** Once there, it turns to the yaw. */
  step(spot: Spot, yaw: number, topSpeed: number, seconds: number): void {
    const left = this.metresTo(spot);
    if (left < THERE_METRES) {
      this.speed = 0;
      this.turn(yaw, easingFactor(seconds, SETTLING_LAG_SECONDS));
      return;
    }
    this.speed = Math.min(this.speed + ACCELERATION * seconds, topSpeed, CREEP + BRAKING * left);
    const before = this.position.clone();
    if (this.way) {
      this.followWay(this.way, spot, this.speed * seconds);
    } else {
      this.crossLawn(spot, this.speed * seconds);
    }
    const moved = this.position.clone().sub(before);
    if (moved.lengthSq() > 0) {
      this.turn(Math.atan2(moved.x, moved.z), easingFactor(seconds, TURN_LAG_SECONDS));
    }
  }

  private followWay(way: Way, spot: Spot, stride: number): void {
    const goal = spot.way === way ? spot.metres : 0;
    this.metres += MathUtils.clamp(goal - this.metres, -stride, stride);
    this.position.copy(way.pointAt(this.metres));
    if (spot.way !== way && this.metres === 0) {
      this.way = undefined;
    }
  }

  private crossLawn(spot: Spot, stride: number): void {
    const goal = spot.way ? spot.way.pointAt(0) : spot.point;
    if (this.position.distanceTo(goal) > stride) {
      this.position.addScaledVector(this.map.course(this.position, goal), stride);
    } else {
      this.position.copy(goal);
      this.way = spot.way;
    }
  }

  private turn(yaw: number, share: number): void {
    this.yaw += angleBetween(this.yaw, yaw) * share;
  }
}
