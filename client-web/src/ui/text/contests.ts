// Races and shows, as the panels name them and write their figures.

import type { Contest } from "../../protocol.gen";
import { decimal } from "./wording";

export const CONTEST_NAMES: Record<Contest, string> = {
  club: "Club race",
  regional: "Regional race",
  national: "National race",
  classic: "Classic",
  show: "Show",
};

/** The furthest that a query reaches. */
export const LAST_SEASON = 1_000_000;

/** The places in a Derby that are made much of. */
export const DERBY_PODIUM = 3;

const MOST_DECIMALS = 3;

/** A velocity is cut off and never rounded up, as the server does for a bird's best and the news. */
export function velocityFigure(metresAMinute: number, digits = 0): string {
  return decimal(Math.floor(metresAMinute * 10 ** digits + 1e-6) / 10 ** digits, digits);
}

/** With as many decimals as it takes to tell it from the others. */
export function velocityAmong(own: number, others: number[]): string {
  const readsAlike = (digits: number) =>
    others.some((other) => velocityFigure(other, digits) === velocityFigure(own, digits));
  let digits = 0;
  while (digits < MOST_DECIMALS && readsAlike(digits)) {
    digits++;
  }
  return velocityFigure(own, digits);
}

export function velocityWords(metresAMinute: number): string {
  return `${velocityFigure(metresAMinute)}\u00a0m/min`;
}
