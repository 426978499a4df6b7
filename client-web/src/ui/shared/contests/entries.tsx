// The latest races and shows of a loft or of one bird. Each row opens its heat.

import { ChevronRight, Hourglass } from "lucide-preact";
import type { Entries } from "../../../protocol.gen";
import { realmMs } from "../../../state/clock";
import { Coins } from "../../kit/displays/coins";
import { TimeUntil } from "../../kit/displays/countdown";
import { CONTEST_NAMES, velocityWords } from "../../text/contests";
import { decimal } from "../../text/wording";
import { watchHeat } from "./open-heat";
import { Place } from "./place";

export type Entry = Entries["heats"][number];

function Outcome({ entry: { contest, score, starts_ms } }: { entry: Entry }) {
  if (score !== undefined) {
    return <>{contest === "show" ? `${decimal(score)} marks` : velocityWords(score)}</>;
  }
  if (realmMs() >= starts_ms) {
    return <>under way</>;
  }
  return (
    <>
      starts in <TimeUntil ms={starts_ms} />
    </>
  );
}

export function EntryRows({ entries }: { entries: Entry[] }) {
  return (
    <ul class="rows" aria-label="Latest results">
      {entries.map((entry) => (
        <li key={entry.heat}>
          <button type="button" class="row" onClick={() => watchHeat(entry.heat, entry.contest)}>
            {entry.place ? (
              <Place place={entry.place} final />
            ) : (
              <span class="place">
                <Hourglass aria-hidden />
              </span>
            )}
            <span class="row-text">
              <b>{CONTEST_NAMES[entry.contest]}</b>
              <small>
                <bdi>{entry.name}</bdi> · <Outcome entry={entry} />
              </small>
            </span>
            {entry.prize ? <Coins amount={entry.prize} /> : null}
            <ChevronRight aria-hidden />
          </button>
        </li>
      ))}
    </ul>
  );
}
