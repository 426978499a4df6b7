// The catalog, for the panels: none of them shows before it has arrived.

import type { Breed, BreedId, Catalog, Range } from "../protocol.gen";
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

/** What the server accepts for a number in a pet's or the Lab's command. */
export function rangeOf(command: string, field: string): Range {
  const range = rules().pets.ranges[command]?.[field];
  if (!range) {
    throw new Error(`The catalog has no range for ${field} of ${command}`);
  }
  return range;
}
