// How the latest toss ended, for as long as this page has been loaded.

import { signal } from "@preact/signals";
import { CloudFog, TrendingUp } from "lucide-preact";
import type { LostEvent, State, TossReturnEvent } from "../../protocol.gen";
import { onGameEvent } from "../../state/game";
import { BirdSummary } from "../birds/row";
import { counted } from "../wording";
import { siteOf } from "./sites";

type Outcome = TossReturnEvent | LostEvent;

/** A toss made late comes home as the day changes. */
const RECENT_DAYS = ["Today", "Yesterday"];

const outcomes = signal<Outcome[]>([]);

// There is one toss a day, so the day tells one toss from the next.
onGameEvent((event) => {
  if (event.kind === "toss_return" || event.kind === "lost") {
    outcomes.value = [...outcomes.value.filter(({ day }) => day === event.day), event];
  }
});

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
  const [first] = outcomes.value;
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
        {outcomes.value.map((outcome) => {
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
