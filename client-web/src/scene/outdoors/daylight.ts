// The light of the moment: a blend of the hours on either side of the clock.

import { Color, MathUtils, Vector3 } from "three";
import { closing } from "../easing";
import { type Hour, LEVELS, TINTS } from "./hours";

/** The light trails the clock, so that dusk melts into the next dawn. */
const LAG_SECONDS = 1.6;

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

  update(progress: number, seconds: number): void {
    const share = this.begun ? closing(seconds, LAG_SECONDS) : 1;
    this.begun = true;
    const next = Math.max(
      this.hours.findIndex((hour) => hour.at >= progress),
      1,
    );
    const [before, after] = this.hours.slice(next - 1) as [Hour, Hour];
    const between = MathUtils.inverseLerp(before.at, after.at, progress);
    const eased = MathUtils.smoothstep(between, 0, 1);
    for (const tint of TINTS) {
      const goal = new Color(before[tint]).lerp(new Color(after[tint]), eased);
      this.tints[tint].lerp(goal, share);
    }
    for (const level of LEVELS) {
      const goal = MathUtils.lerp(before[level], after[level], between);
      this[level] = MathUtils.lerp(this[level], goal, share);
    }

    const elevation = 0.5 + 0.28 * Math.sin(Math.PI * this.across);
    const bearing = MathUtils.lerp(-0.85, 1.05, this.across);
    this.towardsSun.setFromSphericalCoords(1, Math.PI / 2 - elevation, bearing);
  }
}
