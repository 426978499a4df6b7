// Which goal to suggest, and what to say of it.

import type { Goal, GoalId, Offer, State } from "../../../protocol.gen";
import { rules } from "../../text/catalog";
import { birdsOf, isTame } from "../birds/roster";
import { hasDerbyBird } from "../contests/derby-bird";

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
    case "derby_entry":
      return !hasDerbyBird(state);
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
  const refusal = offers.find((offer) => offer.item === "trap")?.refusal;
  return refusal && `${refusal.message} Or wait: in time a neighbour offers a Trap.`;
}

function adviceOnLuring(state: State): string {
  if (state.stray) {
    return "A stray is waiting at the Trap.";
  }
  return birdsOf(state).some((bird) => bird.flew_today)
    ? "At dusk a stray may follow the flock down. A varied flock lures best."
    : "The flock comes home each dusk. Send it up again to lure a stray.";
}

const GOALS_FOR_A_RESTED_BIRD: GoalId[] = ["first_toss", "first_race"];

/** The goal needs a bird that stays in, and the keeper flies them all. */
export function needsBirdAtHome(goal: Goal, state: State): boolean {
  const tame = birdsOf(state).filter(isTame);
  return (
    GOALS_FOR_A_RESTED_BIRD.includes(goal.id) &&
    tame.every((bird) => bird.flew_today || bird.in_usual_flock)
  );
}

/** The goal's own hint, unless the loft's situation calls for a better one. */
export function adviceOn(goal: Goal, state: State, offers: Offer[]): string {
  if (goal.id === "buy_trap") {
    return adviceOnTrap(offers) ?? goal.hint;
  }
  if (needsBirdAtHome(goal, state)) {
    return birdsOf(state).some((bird) => bird.flew_today)
      ? "A bird cannot go on a day when it flew. Open its card, and press Keep home tomorrow."
      : "Send the bird before you fly the flock: it cannot go on a day when it flew.";
  }
  return goal.id === "first_catch" ? adviceOnLuring(state) : goal.hint;
}
