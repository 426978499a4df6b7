// The light of the moment: a blend of the hours on either side of the clock, greyed by any cloud.

import { Color, MathUtils, Vector3 } from "three";
import { easingFactor } from "../core/easing";
import { type Hour, LEVELS, OVERCAST, TINTS } from "./hours";

/** The light trails the clock, so that dusk melts into the next dawn. */
const LAG_SECONDS = 1.6;
/** Radians above the horizon: low at both ends of the day, for long shadows. */
const LOWEST_SUN = 0.3;
const HIGHEST_SUN = 0.74;
/** Radians from straight behind the camera. Light from the side gives things their form. */
const FIRST_BEARING = -1.08;
const LAST_BEARING = 1.2;
/** The sun hurries past the camera's back, from where it would light everything flat. */
const NOON_HASTE = 0.45;
/** Even under full cloud, this much of the hour's own colour shows. */
const HOUR_THROUGH_CLOUD = 0.22;

const goal = new Color();
const other = new Color();

export class Daylight {
  readonly tints = Object.fromEntries(TINTS.map((tint) => [tint, new Color()])) as Record<
    (typeof TINTS)[number],
    Color
  >;
  /** The sun crosses behind the camera, from left to right, so animals are lit from the front. */
  readonly towardsSun = new Vector3();
  lamps = 0;
  night = 0;
  across = 0;
  private begun = false;

  constructor(private readonly hours: Hour[]) {}

  update(progress: number, overcast: number, seconds: number): void {
    const share = this.begun ? easingFactor(seconds, LAG_SECONDS) : 1;
    this.begun = true;
    let next = 1;
    while (next < this.hours.length - 1 && (this.hours[next] as Hour).at < progress) {
      next++;
    }
    const before = this.hours[next - 1] as Hour;
    const after = this.hours[next] as Hour;
    const between = MathUtils.inverseLerp(before.at, after.at, progress);
    const eased = MathUtils.smoothstep(between, 0, 1);
    for (const level of LEVELS) {
      const wanted = MathUtils.lerp(before[level], after[level], between);
      this[level] = MathUtils.lerp(this[level], wanted, share);
    }
    for (const tint of TINTS) {
      goal.setHex(before[tint]).lerp(other.setHex(after[tint]), eased);
      other.setHex(OVERCAST[tint]).multiplyScalar(1 - 0.35 * this.lamps);
      goal.lerp(other, overcast * (1 - HOUR_THROUGH_CLOUD));
      this.tints[tint].lerp(goal, share);
    }
    this.placeSun();
  }

  private placeSun(): void {
    const elevation = MathUtils.lerp(LOWEST_SUN, HIGHEST_SUN, Math.sin(Math.PI * this.across));
    const crossed = MathUtils.smootherstep(this.across, 0.4, 0.6);
    const share = MathUtils.lerp(this.across, crossed, NOON_HASTE);
    const bearing = MathUtils.lerp(FIRST_BEARING, LAST_BEARING, share);
    this.towardsSun.setFromSphericalCoords(1, Math.PI / 2 - elevation, bearing);
  }
}
