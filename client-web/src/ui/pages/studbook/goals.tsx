// Every goal, for the Studbook: those still open first.

import { Check, Flag } from "lucide-preact";
import type { Goal, State } from "../../../protocol.gen";
import { Coins } from "../../kit/displays/coins";
import { nextGoal } from "../../shared/goals/advice";
import { PlaceLink } from "../../shared/goals/place-link";
import { placeOf } from "../../shared/goals/places";
import { rules } from "../../text/catalog";

function OpenGoal({ goal, state }: { goal: Goal; state: State }) {
  const place = placeOf(goal.id, state);
  const isNext = goal === nextGoal(state);
  return (
    <a class={`row goal ${isNext ? "picked tone-warn" : ""}`} {...place.link}>
      <span class="goal-mark">
        <Flag aria-hidden />
      </span>
      <span class="row-text">
        <b>{goal.title}</b>
        <small>{goal.hint}</small>
      </span>
      <span class="goal-end">
        {goal.coins > 0 && <Coins amount={goal.coins} />}
        <PlaceLink>{place.name}</PlaceLink>
      </span>
    </a>
  );
}

export function GoalList({ state }: { state: State }) {
  const { goals } = rules().career;
  const reached = goals.filter(({ id }) => state.loft.goals.includes(id));
  const open = goals.filter((goal) => !reached.includes(goal));
  return (
    <>
      <ul class="rows told-in-full" aria-label="Goals to reach">
        {open.map((goal) => (
          <li key={goal.id}>
            <OpenGoal goal={goal} state={state} />
          </li>
        ))}
      </ul>
      {reached.length > 0 && (
        <section>
          <div class="section-head">
            <h3>Reached</h3>
          </div>
          <ul class="rows" aria-label="Goals reached">
            {reached.map((goal) => (
              <li key={goal.id} class="row goal tone-good">
                <span class="goal-mark">
                  <Check aria-hidden />
                </span>
                <span class="row-text">{goal.title}</span>
                {goal.coins > 0 && <Coins amount={goal.coins} />}
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
