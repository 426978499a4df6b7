// The colours of the day and the sun's place, from dawn to dusk.

import { Color, MathUtils, Vector3 } from "three";
import { closing } from "../easing";

const TINTS = ["zenith", "horizon", "sun", "skylight", "bounce", "cloud", "cloudShade"] as const;
type Tint = (typeof TINTS)[number];
type Hour = Record<Tint, number> & { at: number; lamps: number };

const DAY = {
  lamps: 0,
  zenith: 0x5fa6e0,
  horizon: 0xdcebee,
  sun: 0xfff1d8,
  skylight: 0xd6e2f8,
  bounce: 0xe0c3a0,
  cloud: 0xffffff,
  cloudShade: 0xc9dbee,
};

const HOURS: Hour[] = [
  {
    at: 0,
    lamps: 0.3,
    zenith: 0x7cb0e4,
    horizon: 0xfde6cc,
    sun: 0xffe6c0,
    skylight: 0xd8dcf0,
    bounce: 0xe0c0a4,
    cloud: 0xfff0e2,
    cloudShade: 0xdcc6d8,
  },
  { ...DAY, at: 0.18 },
  { ...DAY, at: 0.6 },
  {
    at: 0.82,
    lamps: 0.2,
    zenith: 0x78a6d6,
    horizon: 0xfbe2b6,
    sun: 0xffdda4,
    skylight: 0xd6d4ea,
    bounce: 0xe0b890,
    cloud: 0xfff3d8,
    cloudShade: 0xdccbcc,
  },
  {
    at: 1,
    lamps: 1,
    zenith: 0x7480c0,
    horizon: 0xf8bc9c,
    sun: 0xffc890,
    skylight: 0xc4c6ea,
    bounce: 0xc89c8c,
    cloud: 0xffd2b0,
    cloudShade: 0xbc9cc0,
  },
];

/** The light trails the clock, so that dusk melts into the next dawn. */
const LAG_SECONDS = 1.6;

export class Daylight {
  readonly tints = Object.fromEntries(TINTS.map((tint) => [tint, new Color()])) as Record<
    Tint,
    Color
  >;
  /** The sun crosses behind the camera, from left to right, so the birds are lit from the front. */
  readonly towardsSun = new Vector3();
  /** How brightly lamps and windows burn, from 0 to 1. */
  lamps = 0;
  private sunProgress: number | undefined;

  update(progress: number, seconds: number): void {
    const share = this.sunProgress === undefined ? 1 : closing(seconds, LAG_SECONDS);
    const next = Math.max(
      HOURS.findIndex((hour) => hour.at >= progress),
      1,
    );
    const [before, after] = HOURS.slice(next - 1) as [Hour, Hour];
    const between = MathUtils.smoothstep(progress, before.at, after.at);
    for (const tint of TINTS) {
      const goal = new Color(before[tint]).lerp(new Color(after[tint]), between);
      this.tints[tint].lerp(goal, share);
    }
    const lamps = MathUtils.lerp(before.lamps, after.lamps, between);
    this.lamps = MathUtils.lerp(this.lamps, lamps, share);

    this.sunProgress = MathUtils.lerp(this.sunProgress ?? progress, progress, share);
    const elevation = 0.5 + 0.28 * Math.sin(Math.PI * this.sunProgress);
    const bearing = MathUtils.lerp(-0.85, 1.05, this.sunProgress);
    this.towardsSun.setFromSphericalCoords(1, Math.PI / 2 - elevation, bearing);
  }
}
