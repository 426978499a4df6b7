// The camera in the garden: low, and following the hedgehog, more closely the narrower the window.

import { MathUtils, Vector3 } from "three";
import type { Doing } from "../../../protocol.gen";
import { type Frame, framing, narrowness, type Shot } from "../../stage/habitat";

/** How much is in view: 1 unless given. */
const SCALES: Partial<Record<Doing, number>> = {
  eating: 0.9,
  drinking: 0.9,
  cuddling: 0.85,
  chasing: 1.15,
};
/** In a wide window, the camera makes only this share of the hedgehog's moves about the lawn. */
const FOLLOWING_SHARE = 0.8;
const LAWN_HALF_WIDTH = 1.2;
/** From here on it keeps level with the hedgehog, so that the fence does not come between. */
const MEADOW_X = 1.9;
const MEADOW_Z = -0.9;
/** The camera rises and draws back to pass over the fence. */
const FENCE_X = 1.68;
const OVER_FENCE_PITCH = 0.17;
const OVER_FENCE_SCALE = 0.22;
/** A phone keeps the dishes in view too, while the hedgehog is anywhere near them. */
const DISHES_X = 0.34;
const MARGIN_METRES = 0.55;
const STRETCH_METRES = 0.9;

const target = new Vector3();

/** The two ends of a stretch of the trail, which stay put until the point leaves it. */
export function stretchAbout({ x }: Vector3): Vector3[] {
  const start = MEADOW_X + STRETCH_METRES * Math.floor((x - MEADOW_X) / STRETCH_METRES);
  return [start, start + STRETCH_METRES].map((end) => new Vector3(end, 0, MEADOW_Z));
}

/** Holds all the subjects, which are points on the ground. */
export function gardenShot(subjects: Vector3[], doing: Doing | undefined, frame: Frame): Shot {
  const narrow = narrowness(frame);
  const xs = subjects.map((subject) => subject.x);
  let [left, right] = [Math.min(...xs), Math.max(...xs)];
  const byDishes = narrow * (1 - MathUtils.smoothstep(Math.abs(left - DISHES_X), 0.7, 1.1));
  left = MathUtils.lerp(left, Math.min(left, DISHES_X), byDishes);
  right = MathUtils.lerp(right, Math.max(right, DISHES_X), byDishes);
  const middle = (left + right) / 2;
  const onLawn = 1 - MathUtils.smoothstep(middle, LAWN_HALF_WIDTH, MEADOW_X);
  const lag = (1 - FOLLOWING_SHARE) * (1 - narrow) * onLawn;
  const x = middle - lag * MathUtils.clamp(middle, -LAWN_HALF_WIDTH, LAWN_HALF_WIDTH);
  const z = Math.max(...subjects.map((subject) => subject.z));

  const byFence = 1 - MathUtils.smoothstep(Math.abs(x - FENCE_X), 0.3, 0.7);
  const pitch = MathUtils.lerp(0.125, 0.17, narrow) + OVER_FENCE_PITCH * byFence;
  const scale = ((doing && SCALES[doing]) ?? 1) + OVER_FENCE_SCALE * byFence;
  const height = MathUtils.lerp(0.86, 0.6, narrow) * scale;
  const width = Math.max(MathUtils.lerp(0.95, 0.6, narrow) * scale, right - left + MARGIN_METRES);
  target.set(x, height * MathUtils.lerp(0.225, 0.28, narrow), z);
  // One name for all, so that the player's orbit and zoom outlast the hedgehog's movements.
  return framing("garden", target, 0, pitch, width, height);
}
