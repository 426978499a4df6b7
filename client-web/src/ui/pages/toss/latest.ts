import type { JournalPage, LostEvent, TossReturnEvent } from "../../../protocol.gen";

export type Outcome = TossReturnEvent | LostEvent;

/**
 * How each bird fared on the latest toss among the entries, which are oldest first. There is one
 * toss a day, but one that a catch-up finishes has the date of the day after it.
 */
export function latestToss(entries: JournalPage["entries"]): Outcome[] {
  const outcomes = entries.flatMap(({ away, event }) =>
    event.kind === "toss_return" || event.kind === "lost" ? [{ away, event }] : [],
  );
  const last = outcomes.at(-1);
  return outcomes
    .filter(({ away, event }) => away === last?.away && event.day === last.event.day)
    .map(({ event }) => event);
}
