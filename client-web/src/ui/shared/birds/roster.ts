// The loft's birds as a list, and the questions that several panels ask of them.

import type { Bird, Id, Loft, PublicBird, State } from "../../../protocol.gen";
import { rules } from "../../text/catalog";

export type OwnBird = Bird & { id: Id };

/** What is known of a bird in any loft. Its genes are known to its keeper, and to buyers. */
export type AnyBird = Omit<PublicBird, "status"> &
  Partial<Pick<Bird, "locked" | "heat" | "carries" | "genes">> & { id: Id };

/** In the order in which they joined the loft. */
export function birdsOf(state: State): OwnBird[] {
  return Object.entries(state.birds).map(([id, bird]) => ({ id, ...bird }));
}

export function idsOf(birds: OwnBird[]): Id[] {
  return birds.map((bird) => bird.id);
}

export function isTame(bird: Bird): boolean {
  return bird.bond >= rules().bond_to_fly;
}

export function feedingsToTame(bird: Bird): number {
  const { bond_to_fly, bond_per_feeding } = rules();
  return Math.ceil((bond_to_fly - bird.bond) / bond_per_feeding);
}

export function isReadyToFly(bird: Bird): boolean {
  return bird.status === "home" && isTame(bird);
}

/** A lost bird may never come back, so it does not count. */
export function isLoftEmpty(state: State): boolean {
  return birdsOf(state).every((bird) => bird.status === "lost");
}

/** A practice needs a bird at home, or one that can be called there. */
export function canPractise(state: State): boolean {
  return birdsOf(state).some(({ status }) => status === "home" || status === "outside");
}

export function isLoftFull(state: State): boolean {
  return state.loft.perches_taken >= state.loft.perches;
}

export function rosettesOf(loft: Pick<Loft, `${"first" | "second" | "third"}_rosettes`>): number {
  return loft.first_rosettes + loft.second_rosettes + loft.third_rosettes;
}
