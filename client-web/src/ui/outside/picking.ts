// Which birds the flock picker would release.

import { signal } from "@preact/signals";
import type { Id } from "../../protocol.gen";
import { act } from "../act";
import { idsOf, isReadyToFly, type OwnBird } from "../birds/roster";

/** Undefined until the player changes the picker's suggestion. */
const choice = signal<Id[] | undefined>(undefined);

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

export function pick(birds: OwnBird[]): void {
  choice.value = idsOf(birds);
}

export async function release(birds: OwnBird[]): Promise<void> {
  if (await act({ type: "flock.release", birds: idsOf(birds) })) {
    choice.value = undefined;
  }
}
