// Where each bird of a mix is in the flat picture, at each moment. The origin is midway between
// the two roofs, at their height, and y runs down.

import type { Call, Mix } from "../../../protocol.gen";
import { LANDING_AT, mixMoment, PARTING_AT } from "../../../state/street/mix-timeline";
import type { Point } from "../map/geometry";
import { otherSide, type Side, sidesInOrder } from "./story";

/** From the middle to either house, and to where the flocks turn. */
export const ROOF_X = 170;
const TURN_X = 205;
const CRUISE_Y = -170;

/** How far each call takes a flock from its cruising height. */
export const CALL_DEPTHS: Record<Call, number> = { climb: -84, cut: 0, drop: 92 };

/** Each bird's place in its flock: how many seconds behind the leader, and how far off its line. */
const FORMATION = [
  { lag: 0, x: 0, y: 0 },
  { lag: 0.13, x: 17, y: -24 },
  { lag: 0.16, x: -19, y: 23 },
  { lag: 0.33, x: -24, y: -13 },
  { lag: 0.36, x: 25, y: 17 },
] as const;

const STEEPEST_PITCH = 45;
const PERCH_SPACING = 30;
const PERCH_Y = -16;
const TAKE_OFF_AT = 0.4;
export const SETTLED_AT = LANDING_AT + 2.3;

function between(from: number, to: number, part: number): number {
  return from + (to - from) * part;
}

function blend(from: Point, to: Point, part: number): Point {
  return { x: between(from.x, to.x, part), y: between(from.y, to.y, part) };
}

/** From 0 to 1 as the value goes from `from` to `to`, gently at both ends. */
function eased(value: number, from: number, to: number): number {
  const part = Math.min(Math.max((value - from) / (to - from), 0), 1);
  return (1 - Math.cos(Math.PI * part)) / 2;
}

/** From 0 up to 1 and back over the same stretch. */
function swell(value: number, from: number, to: number): number {
  return Math.sin(Math.PI * eased(value, from, to));
}

/** -1 for the side whose roof is on the left, and 1 for the other. */
export function homeSign(mix: Mix, side: Side): number {
  return side === sidesInOrder(mix)[0] ? -1 : 1;
}

/** Each pass crosses the sky, and so does the parting, which brings both flocks home. */
export function flockPath(mix: Mix, side: Side, seconds: number): Point {
  const { phase, pass, progress } = mixMoment(seconds);
  const home = homeSign(mix, side);
  const call = mix.passes[pass]?.sides[side]?.call as Call;
  if (phase === "pass") {
    const start = (pass % 2 === 0 ? home : -home) * TURN_X;
    // A cut is held back, and then goes through at a dash.
    const across = eased(call === "cut" ? eased(progress, 0, 1) : progress, 0, 1);
    const y = CRUISE_Y + CALL_DEPTHS[call] * swell(progress, 0, 1);
    return { x: between(start, -start, across), y };
  }
  if (phase === "parting") {
    const twist = 38 * home * Math.sin(2 * Math.PI * eased(progress, 0, 1));
    return { x: home * TURN_X * (2 * eased(progress, 0, 1) - 1), y: CRUISE_Y + twist };
  }
  const wheel = phase === "rising" ? swell(progress, 0, 1) : 0;
  return { x: home * (TURN_X - 110 * wheel), y: CRUISE_Y };
}

/** The flock that loses a pass is thrown out of its order for a moment. */
function looseness(mix: Mix, side: Side, seconds: number): number {
  const { phase, pass, progress } = mixMoment(seconds);
  if (phase !== "pass") {
    return phase === "parting" ? 1 + 0.7 * swell(progress, 0, 1) : 1;
  }
  const hasWon = mix.passes[pass]?.winner === side;
  return 1 + (hasWon ? -0.1 : 0.9) * swell(progress, 0.52, 1);
}

function inFlock(mix: Mix, side: Side, slot: number, seconds: number): Point {
  const { lag, x, y } = FORMATION[slot] ?? FORMATION[0];
  const line = flockPath(mix, side, seconds - lag);
  const spread = looseness(mix, side, seconds);
  const bob = 3 * Math.sin(3 * seconds + 2 * slot);
  return { x: line.x + x * spread, y: line.y + y * spread + bob };
}

/** The row fills from the street's edge. Place -1 is the drawn bird's, a little apart. */
function perch(mix: Mix, side: Side, place: number): Point {
  const inset = place < 0 ? -84 : place * PERCH_SPACING - 42;
  return { x: homeSign(mix, side) * (ROOF_X + inset), y: PERCH_Y };
}

export function isDrawn(mix: Mix, side: Side, slot: number): boolean {
  return side === otherSide(mix.winner) && slot === mix.drawn;
}

export function isPerched(seconds: number): boolean {
  return seconds <= TAKE_OFF_AT || seconds >= SETTLED_AT;
}

export function birdAt(mix: Mix, side: Side, slot: number, seconds: number): Point {
  const own = inFlock(mix, side, slot, seconds);
  const landed = eased(seconds, LANDING_AT, SETTLED_AT);
  if (seconds < PARTING_AT) {
    return blend(perch(mix, side, slot), own, eased(seconds, TAKE_OFF_AT, 2.6));
  }
  if (!isDrawn(mix, side, slot)) {
    return blend(own, perch(mix, side, slot), landed);
  }
  const following = flockPath(mix, mix.winner, seconds - 0.6);
  const turned = blend(own, following, eased(seconds, PARTING_AT + 0.8, LANDING_AT + 0.2));
  return blend(turned, perch(mix, mix.winner, -1), landed);
}

/** How a bird is seen: `facing` is 1 to the right and -1 to the left, and `pitch` is in degrees. */
export function attitudeOf(mix: Mix, side: Side, slot: number, seconds: number) {
  const before = birdAt(mix, side, slot, seconds - 0.08);
  const after = birdAt(mix, side, slot, seconds + 0.08);
  const [across, down] = [after.x - before.x, after.y - before.y];
  const slope = STEEPEST_PITCH * Math.tanh(down / (Math.abs(across) + 6));
  // A pigeon leans back to land.
  const pitch = between(
    slope,
    -STEEPEST_PITCH / 2,
    eased(seconds, LANDING_AT + 0.5, SETTLED_AT - 0.7),
  );
  const width = 0.55 + 0.45 * Math.tanh(Math.abs(across) / 2);
  return { facing: across < 0 ? -width : width, pitch };
}

/** The line that the flock has lately flown, oldest point first. */
export function trailOf(mix: Mix, side: Side, seconds: number): Point[] {
  return Array.from({ length: 24 }, (_, step) => flockPath(mix, side, seconds - 2 + step * 0.08));
}
