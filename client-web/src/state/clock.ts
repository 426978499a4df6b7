// The place in the loft's day, and the realm's clock: the server's last word, carried on by the
// monotonic clock, so that the device's date plays no part.

import type { Clock } from "../protocol.gen";
import { catalog } from "./game";

let reading: Clock = { day_ms: 0, time_scale: 1, realm_ms: 0 };
let readAt = 0;
let running = false;

export function setClock(clock: Clock): void {
  reading = clock;
  readAt = performance.now();
  running = true;
}

/** Holds the loft's day where it is, as the server does for a loft with no connection. */
export function stopClock(): void {
  reading = { ...reading, day_ms: dayMs() };
  running = false;
}

function dayLengthMs(): number {
  return catalog.value?.day_length_ms ?? Number.POSITIVE_INFINITY;
}

function elapsedMs(): number {
  return (performance.now() - readAt) * reading.time_scale;
}

function dayMs(): number {
  return Math.min(reading.day_ms + (running ? elapsedMs() : 0), dayLengthMs());
}

/** From 0 at dawn to 1 at dusk. */
export function dayProgress(): number {
  return dayMs() / dayLengthMs();
}

/** Real seconds until the day has changed so many times. */
export function secondsUntilDayChanges(count: number): number {
  return (count * dayLengthMs() - dayMs()) / reading.time_scale / 1000;
}

/** The realm's clock, in game milliseconds. It runs on while the socket is down. */
export function realmMs(): number {
  return reading.realm_ms + elapsedMs();
}

/** Real seconds until the realm's clock reads so. */
export function secondsUntilRealm(ms: number): number {
  return (ms - realmMs()) / reading.time_scale / 1000;
}

/** Game seconds to a real second. */
export function timeScale(): number {
  return reading.time_scale;
}
