// Races and shows, as the panels name them and write their figures.

import type { Board, Contest } from "../../protocol.gen";
import { decimal } from "../wording";

export const CONTEST_NAMES: Record<Contest, string> = {
  club: "Club race",
  regional: "Regional race",
  national: "National race",
  classic: "Classic",
  show: "Show",
};

export function boardOf(contest: Contest): Board {
  return contest === "show" ? "showing" : "racing";
}

export function velocityWords(metresAMinute: number): string {
  return `${decimal(metresAMinute)}\u00a0m/min`;
}
