// The one quiet card that leads a keeper from each goal to the next.

import { Flag, ListChecks } from "lucide-preact";
import type { State } from "../../../protocol.gen";
import { atTrap } from "../../../state/view";
import { useQuery } from "../../kit/hooks/query";
import { covering } from "../../kit/panels/covered-area";
import { adviceOn, needsBirdAtHome, nextGoal } from "../../shared/goals/advice";
import { PlaceLink } from "../../shared/goals/place-link";
import { inStudbook, placeOf } from "../../shared/goals/places";
import { gold } from "../../text/wording";

export function NextGoal({ state }: { state: State }) {
  const goal = nextGoal(state);
  const { answer } = useQuery(goal?.id === "buy_trap" ? { type: "shop.browse" } : undefined);
  if (!goal || atTrap.value) {
    return null;
  }
  const place = placeOf(goal.id, state);
  const isThere = place.isOpen();
  return (
    <aside ref={covering} key={goal.id} class="hint" aria-label="Next step">
      <a class="hint-goal" {...place.link}>
        <Flag aria-hidden />
        <span>
          <b>{goal.title}</b> {goal.coins > 0 && <span class="reward">+{gold(goal.coins)}</span>}
        </span>
        {!isThere && <PlaceLink>{place.name}</PlaceLink>}
        {(isThere || needsBirdAtHome(goal, state)) && (
          <small>{adviceOn(goal, state, answer?.offers ?? [])}</small>
        )}
      </a>
      <a class="button quiet icon-only" title="All goals" {...inStudbook("goals").link}>
        <ListChecks aria-hidden />
        <span class="unseen">All goals</span>
      </a>
    </aside>
  );
}
