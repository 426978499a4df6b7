// Which birds the flock picker would release.

import type { Id, State } from "../../../protocol.gen";
import { keeperSignal } from "../../../state/keeper";
import { act } from "../../kit/connection/act";
import { birdsOf, idsOf, isReadyToFly, type OwnBird } from "../birds/roster";
import { BIRD_LIST } from "../goals/places";

/** Undefined until the player changes the picker's suggestion. */
const choice = keeperSignal<Id[] | undefined>(undefined);

/** The player's choice, or else the usual flock, or else every bird that can fly. */
export function pickedBirds(birds: OwnBird[]): OwnBird[] {
  const ready = birds.filter(isReadyToFly);
  const chosen = choice.value;
  if (chosen) {
    return ready.filter((bird) => chosen.includes(bird.id));
  }
  const hasHabit = birds.some((bird) => bird.in_usual_flock || bird.flew_today);
  return hasHabit ? ready.filter((bird) => bird.in_usual_flock) : ready;
}

export function hasNeverFlown(state: State): boolean {
  return !state.loft.goals.includes("fly_flock");
}

/** What one press releases: the usual flock's birds at home, or for a first flight all the tame. */
export function readyFlock(state: State): OwnBird[] {
  const ready = birdsOf(state).filter(isReadyToFly);
  const takesAll = hasNeverFlown(state) && BIRD_LIST.isOpen();
  return takesAll ? ready : ready.filter((bird) => bird.in_usual_flock);
}

export function pick(birds: OwnBird[]): void {
  choice.value = idsOf(birds);
}

export async function release(birds: OwnBird[]): Promise<void> {
  if (await act({ type: "flock.release", birds: idsOf(birds) })) {
    choice.value = undefined;
  }
}
