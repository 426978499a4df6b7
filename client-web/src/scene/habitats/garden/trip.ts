// How far along the trail the hedgehog is at each moment of a trip. A trip is hundreds of metres
// and the trail a few, so it goes out as far as the time allows, stops to snuffle, and comes back.

import { MathUtils } from "three";

/** The share of each leg, out or back, that it spends on the move when it has time for stops. */
const MOVING_SHARE = 0.62;
const SECONDS_BETWEEN_STOPS = 6;
/** Metres a second, stops included, that decide how far a short trip gets. */
const AVERAGE_SPEED = 0.3;
/** A trip ends this far outside the gap, in view, so that the hedgehog comes in with its haul. */
const OUTSIDE_METRES = 0.5;
/** It needs this share of a trip, or this long, to reach the fence. */
const SETTING_OUT_SHARE = 0.4;
const SETTING_OUT_SECONDS = 2;

interface Trail {
  length: number;
  metresToGap: number;
}

/** Rises from 0 to 1 in so many steps. */
function stopAndGo(share: number, stops: number): number {
  const done = Math.floor(share * stops);
  return (done + Math.min((share * stops - done) / MOVING_SHARE, 1)) / stops;
}

/** Takes real seconds: since the trip began, and of the whole. */
export function metresAlong(trail: Trail, elapsed: number, whole: number): number {
  const settingOut = Math.min(SETTING_OUT_SECONDS, whole * SETTING_OUT_SHARE);
  const leg = (whole - settingOut) / 2;
  const start = trail.metresToGap + OUTSIDE_METRES;
  const reach = Math.min(leg * AVERAGE_SPEED, trail.length - start);
  const stops = Math.ceil(leg / SECONDS_BETWEEN_STOPS);
  const legs = MathUtils.clamp((elapsed - settingOut) / leg, 0, 2);
  // The way back is the way out in reverse, so that it is on the move when the trip ends.
  return start + reach * stopAndGo(1 - Math.abs(1 - legs), stops);
}
