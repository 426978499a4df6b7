// The lost birds, each with what can still bring it back.

import type { Loft, State } from "../../../protocol.gen";
import { BirdSummary } from "../../shared/bird-widgets/row";
import { daysLost, hopeOf } from "../../shared/bird-widgets/status";
import { birdsOf, type OwnBird } from "../../shared/birds/roster";
import { counted } from "../../text/wording";

function LostBird({ bird, loft }: { bird: OwnBird; loft: Loft }) {
  const days = daysLost(bird, loft);
  return (
    <li class="row">
      <BirdSummary bird={bird} detail={hopeOf(bird, loft)}>
        <span class="tag tone-warn">{days > 0 ? counted(days, "day") : "Today"}</span>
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
