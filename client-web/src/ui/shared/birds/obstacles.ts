// Why a bird cannot fly, nest or be sold, said before the server has to refuse. The server decides,
// and tests/e2e/socket/obstacles.test.mjs holds each of these to its answer.

import type { Bird, OfferKind, State } from "../../../protocol.gen";
import { rules } from "../../text/catalog";
import { counted } from "../../text/wording";
import { isTame } from "./roster";

const ABSENCES: Record<Bird["status"], string | undefined> = {
  home: undefined,
  outside: "Out flying",
  nesting: "Sitting on eggs",
  squab: "Still in the nest",
  tossed: "Away on a toss",
  lost: "Lost",
  racing: "Away racing",
  showing: "Away at the show",
  listed: "For sale at the market",
  at_stud: "Standing at stud",
};

export function flightObstacle(bird: Bird): string | undefined {
  return ABSENCES[bird.status] ?? (isTame(bird) ? undefined : "Too wild to fly");
}

export function saleObstacle(bird: Bird): string | undefined {
  if (bird.locked) {
    return "Locked";
  }
  return bird.flew_today ? "Flew today" : ABSENCES[bird.status];
}

export function nestingObstacle(bird: Bird, today: number): string | undefined {
  const daysToGrow = bird.hatched_on_day + rules().career.breeding_age_days - today;
  if (daysToGrow > 0) {
    return `Too young for ${counted(daysToGrow, "more day")}`;
  }
  return ABSENCES[bird.status] ?? (bird.flew_today ? "Flew today" : undefined);
}

export function offerObstacle(bird: Bird, kind: OfferKind, today: number): string | undefined {
  if (kind === "sale") {
    return saleObstacle(bird);
  }
  return bird.sex === "cock" ? nestingObstacle(bird, today) : "A hen";
}

/** For the sale of so many birds, each of which could be sold alone. */
export function lastBirdObstacle(count: number, { birds }: State): string | undefined {
  const kept = Object.values(birds).filter(
    ({ status }) => status !== "lost" && status !== "listed",
  );
  return count === kept.length ? "Keep at least one bird" : undefined;
}
