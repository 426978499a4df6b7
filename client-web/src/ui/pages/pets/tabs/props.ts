// What every part of a pet's panel is given.

import type { Pet, PetItem, Species, SpeciesFacts } from "../../../../protocol.gen";
import { rules } from "../../../text/catalog";

export interface PetProps {
  species: Species;
  pet: Pet;
  coins: number;
}

export type FoodFacts = SpeciesFacts["foods"][string];
export type ItemFacts = SpeciesFacts["items"][string];

/** What is sold for the species, of one kind. */
export function itemsOf(species: Species, kind: ItemFacts["kind"]): [PetItem, ItemFacts][] {
  const items = Object.entries(rules().pets[species].items) as [PetItem, ItemFacts][];
  return items.filter(([, facts]) => facts.kind === kind);
}

/** Whether its hindrance also rules out a cuddle and a rest. */
export function isOccupied({ hindrance }: Pet): boolean {
  return hindrance !== undefined && hindrance.code !== "too_tired";
}
