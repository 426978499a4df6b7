// Which goal to suggest, and what to say of it.

import type { Goal, GoalId, Offer, State } from "../../protocol.gen";
import { birdsOf, isTame } from "../birds/roster";
import { rules } from "../catalog";

/** Nothing can be done for it now but to wait. */
function isWaiting(goal: GoalId, state: State): boolean {
  switch (goal) {
    case "tame_bird":
      return state.loft.hand_fed_today || birdsOf(state).every(isTame);
    case "first_toss":
    case "long_toss":
      return state.loft.tossed_today;
    case "first_chicks":
      return Object.keys(state.nests).length > 0;
    default:
      return false;
  }
}

/** The first goal that the player can work at now, or else the first that is not reached. */
export function nextGoal(state: State): Goal | undefined {
  const open = rules().career.goals.filter(({ id }) => !state.loft.goals.includes(id));
  return open.find(({ id }) => !isWaiting(id, state)) ?? open[0];
}

export function adviceOnTrap(offers: Offer[]): string | undefined {
  if (offers.some((offer) => offer.item === "spare_trap")) {
    return "A neighbour has a spare Trap for you, to catch strays with.";
  }
  if (offers.some((offer) => offer.item === "trap" && offer.refusal)) {
    return "Your pets' tricks and finds can pay for the Trap. Or wait: in time a neighbour offers one.";
  }
  return undefined;
}

function adviceOnLuring(state: State): string {
  if (state.stray) {
    return "A stray is waiting at the Trap.";
  }
  return birdsOf(state).some((bird) => bird.flew_today)
    ? "At dusk a stray may follow the flock down. A varied flock lures best."
    : "The flock comes home each dusk. Send it up again to lure a stray.";
}

/** The goal's own hint, unless the loft's situation calls for a better one. */
export function adviceOn(goal: Goal, state: State, offers: Offer[]): string {
  if (goal.id === "buy_trap") {
    return adviceOnTrap(offers) ?? goal.hint;
  }
  return goal.id === "first_catch" ? adviceOnLuring(state) : goal.hint;
}
