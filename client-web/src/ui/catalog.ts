// The catalog, for the panels: none of them shows before it has arrived.

import type { Breed, BreedId, Catalog } from "../protocol.gen";
import { catalog } from "../state/game";

export function rules(): Catalog {
  if (!catalog.value) {
    throw new Error("The catalog has not arrived yet");
  }
  return catalog.value;
}

export function breedOf({ breed }: { breed: BreedId }): Breed {
  const found = rules().breeds[breed];
  if (!found) {
    throw new Error(`The catalog has no breed ${breed}`);
  }
  return found;
}
