// Movement by elapsed time, so that it looks the same at any frame rate.

import { MathUtils } from "three";

export const TURN = 2 * Math.PI;
/** Things set this far apart round a circle never line up. */
export const GOLDEN_ANGLE = 2.39996;

/** The share of a gap to close now, for a value that trails its goal by about `lag` seconds. */
export function easingFactor(seconds: number, lag: number): number {
  return 1 - Math.exp(-seconds / lag);
}

/** The short way round from one angle to another. */
export function angleBetween(from: number, to: number): number {
  return MathUtils.euclideanModulo(to - from + Math.PI, TURN) - Math.PI;
}
