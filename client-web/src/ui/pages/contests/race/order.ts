// How a race stands.

import type { Heat, Runner } from "../../../../protocol.gen";

export function isHome(runner: Runner): boolean {
  return runner.velocity !== undefined;
}

export function metresFlown({ progress = 0, distance_m = 0 }: Runner): number {
  return progress * distance_m;
}

export function kmToGo(runner: Runner): number {
  return ((runner.distance_m ?? 0) - metresFlown(runner)) / 1000;
}

/** The clocked birds by velocity, and then the rest by how far they have flown in the same time. */
export function raceOrder({ runners }: Heat): Runner[] {
  return [...runners].sort(
    (one, other) =>
      (one.place ?? 0) - (other.place ?? 0) ||
      (other.velocity ?? 0) - (one.velocity ?? 0) ||
      metresFlown(other) - metresFlown(one),
  );
}

/** The clocked birds, in the order in which they came home. */
export function arrivals({ runners }: Heat): Runner[] {
  return runners.filter(isHome).sort((one, other) => (one.seconds ?? 0) - (other.seconds ?? 0));
}
