// The loft on show. The rooftop, drawn or flat, learns about the game from this alone.

import { computed } from "@preact/signals";
import type { Bird, Coat, Find, Id, Loft, State } from "../protocol.gen";
import { game } from "./game";
import { visited } from "./visit";

type ShownBird = Pick<Bird, "breed" | "blood" | "sex" | "looks" | "status"> &
  Partial<Pick<Bird, "bond">>;

export type Honours = Pick<
  Loft,
  "derby_cups" | "rings" | "race_wins" | `${"first" | "second" | "third"}_rosettes`
>;

export interface ShownLoft
  extends Honours,
    Pick<State, "nests" | "stray" | "attempt">,
    Pick<Loft, "day" | "weather" | "perches" | "nest_boxes" | "on_show" | "has_trap"> {
  /** Whose it is. When this changes, the new loft's birds are simply there. */
  keeper: Id;
  birds: Record<Id, ShownBird>;
  /** What its hedgehog has brought home for the roof. */
  keepsakes?: Find[];
  macaw_coat?: Coat;
}

/** Undefined until somebody logs in. */
export const shownLoft = computed((): ShownLoft | undefined => {
  if (!game.value) {
    return undefined;
  }
  if (visited.value) {
    const { keeper, loft, birds, nests } = visited.value.state;
    return { ...loft, keeper: keeper.id, birds, nests };
  }
  const { player, loft, birds, nests, stray, attempt, macaw, hedgehog } = game.value;
  const pets = { keepsakes: hedgehog?.foraging?.keepsakes, macaw_coat: macaw?.coat };
  return { ...loft, ...pets, keeper: player.id, birds, nests, stray, attempt };
});
