// How the latest toss ended, as the journal has it.

import { CloudFog, TrendingUp } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { ask } from "../../../net/outbox";
import { connectionStatus } from "../../../net/socket";
import type { Id, JournalPage, State } from "../../../protocol.gen";
import { BirdSummary } from "../../shared/bird-widgets/row";
import { counted } from "../../text/wording";
import { latestToss, type Outcome } from "./latest";
import { siteOf } from "./sites";

/** A toss made late comes home as the day changes. */
const RECENT_DAYS = ["Today", "Yesterday"];

/** The journal's entries from this day on, the oldest first. */
async function entriesSince(day: number, before?: Id): Promise<JournalPage["entries"]> {
  const { entries, more } = await ask({ type: "journal.read", before });
  const recent = entries.filter(({ event }) => event.day >= day);
  const goesOn = more && recent.length === entries.length;
  const earlier = goesOn ? await entriesSince(day, entries.at(-1)?.id) : [];
  return [...earlier, ...recent.reverse()];
}

function useLatestOutcomes({ day, tossed_today }: State["loft"]): Outcome[] {
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);
  const isLive = connectionStatus.value === "live";
  useEffect(() => {
    if (isLive) {
      entriesSince(day + 1 - RECENT_DAYS.length)
        .then((entries) => setOutcomes(latestToss(entries)))
        .catch(console.warn);
    }
  }, [day, tossed_today, isLive]);
  return outcomes;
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
