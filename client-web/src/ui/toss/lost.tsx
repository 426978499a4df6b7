// The lost birds, each with what can still bring it back.

import type { Loft, State } from "../../protocol.gen";
import { birdsOf, type OwnBird } from "../birds/roster";
import { BirdSummary } from "../birds/row";
import { rules } from "../catalog";
import { counted } from "../wording";

function hopeOf(daysLost: number, loft: Loft): string {
  const { walk_in_days, familiar_after_days } = rules().career;
  if (daysLost < walk_in_days) {
    return `May walk in for ${counted(walk_in_days - daysLost, "more day")}. Its perch is kept.`;
  }
  if (daysLost < familiar_after_days) {
    return `In ${counted(familiar_after_days - daysLost, "day")} it may come back as a stray.`;
  }
  return loft.has_trap
    ? "May follow a flock home as a stray. Keep flying one."
    : "May come back as a stray, once you have the Trap.";
}

function LostBird({ bird, loft }: { bird: OwnBird; loft: Loft }) {
  const daysLost = loft.day - (bird.lost_on_day ?? loft.day);
  return (
    <li class="row">
      <BirdSummary bird={bird} detail={hopeOf(daysLost, loft)}>
        <span class="tag tone-warn">{daysLost > 0 ? counted(daysLost, "day") : "Today"}</span>
      </BirdSummary>
    </li>
  );
}

export function LostBirds({ state }: { state: State }) {
  const lost = birdsOf(state).filter((bird) => bird.status === "lost");
  if (lost.length === 0) {
    return null;
  }
  return (
    <section>
      <div class="section-head">
        <h3>Lost birds</h3>
      </div>
      <ul class="rows told-in-full" aria-label="Lost birds">
        {lost.map((bird) => (
          <LostBird key={bird.id} bird={bird} loft={state.loft} />
        ))}
      </ul>
    </section>
  );
}
