// How the latest toss ended, as the journal has it.

import { CloudFog, TrendingUp } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { ask } from "../../net/outbox";
import { link } from "../../net/socket";
import type { GameEvent, Id, LostEvent, State, TossReturnEvent } from "../../protocol.gen";
import { BirdSummary } from "../birds/row";
import { counted } from "../wording";
import { siteOf } from "./sites";

type Outcome = TossReturnEvent | LostEvent;

/** A toss made late comes home as the day changes. */
const RECENT_DAYS = ["Today", "Yesterday"];

function isOutcome(event: GameEvent): event is Outcome {
  return event.kind === "toss_return" || event.kind === "lost";
}

/** The journal's events from this day on, the oldest first. */
async function eventsSince(day: number, before?: Id): Promise<GameEvent[]> {
  const { entries, more } = await ask({ type: "journal.read", before });
  const recent = entries.map(({ event }) => event).filter((event) => event.day >= day);
  const goesOn = more && recent.length === entries.length;
  const earlier = goesOn ? await eventsSince(day, entries.at(-1)?.id) : [];
  return [...earlier, ...recent.reverse()];
}

function useLatestOutcomes({ day, tossed_today }: State["loft"]): Outcome[] {
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);
  const isLive = link.value === "live";
  useEffect(() => {
    if (isLive) {
      eventsSince(day + 1 - RECENT_DAYS.length)
        .then((events) => setOutcomes(events.filter(isOutcome)))
        .catch(console.warn);
    }
  }, [day, tossed_today, isLive]);
  // There is one toss a day, so the day tells one toss from the next.
  return outcomes.filter((outcome) => outcome.day === outcomes.at(-1)?.day);
}

function Verdict({ outcome }: { outcome: Outcome }) {
  if (outcome.kind === "lost") {
    return (
      <span class="tag tone-bad">
        <CloudFog aria-hidden />
        Lost
      </span>
    );
  }
  return (
    <span class="tag tone-good" title="Of all five stats together">
      <TrendingUp aria-hidden />
      {outcome.gain > 0 ? `+${counted(outcome.gain, "point")}` : "No gain"}
    </span>
  );
}

export function LatestOutcome({ state }: { state: State }) {
  const outcomes = useLatestOutcomes(state.loft);
  const [first] = outcomes;
  const when = first && RECENT_DAYS[state.loft.day - first.day];
  if (!first || !when) {
    return null;
  }
  return (
    <section>
      <div class="section-head">
        <h3>
          {when}, from {siteOf(first.site).name}
        </h3>
      </div>
      <ul class="rows" aria-label="The latest toss">
        {outcomes.map((outcome) => {
          const bird = state.birds[outcome.bird];
          const detail = outcome.kind === "lost" ? "Did not come home" : "Safely home";
          return (
            bird && (
              <li key={outcome.bird} class="row">
                <BirdSummary bird={{ id: outcome.bird, ...bird }} detail={detail}>
                  <Verdict outcome={outcome} />
                </BirdSummary>
              </li>
            )
          );
        })}
      </ul>
    </section>
  );
}
