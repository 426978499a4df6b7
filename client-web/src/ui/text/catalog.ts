// The catalog, for the panels: none of them shows before it has arrived.

import type {
  Blood,
  Breed,
  BreedId,
  Catalog,
  Range,
  Townsperson,
  TownspersonId,
} from "../../protocol.gen";
import { catalog } from "../../state/game";
import { ALLELE_NAMES } from "./alleles";

export function rules(): Catalog {
  if (!catalog.value) {
    throw new Error("The catalog has not arrived yet");
  }
  return catalog.value;
}

/** The largest first. */
export function sharesOf(blood: Blood): { breed: BreedId; share: number }[] {
  return Object.entries(blood)
    .map(([breed, share]) => ({ breed, share }))
    .sort((one, other) => other.share - one.share);
}

/** A cross is named after its two main breeds, and has its sire's class and no role. */
export function breedOf({
  breed,
  cross,
  blood,
}: {
  breed: BreedId;
  cross?: true;
  blood?: Blood;
}): Breed {
  const found = rules().breeds[breed];
  if (!found) {
    throw new Error(`The catalog has no breed ${breed}`);
  }
  if (!cross) {
    return found;
  }
  const names = sharesOf(blood ?? {})
    .slice(0, 2)
    .map((part) => breedOf(part).name);
  return { ...found, name: names.join(" × ") || "Cross", roles: [], rarity: "common" };
}

/** As it stands within a sentence, for a bird of which only an event tells. */
export function breedName({ breed, cross }: { breed: BreedId; cross?: true }): string {
  return cross ? "cross" : breedOf({ breed }).name;
}

/** As it stands within a sentence. */
export function colourName(colour: string): string {
  const name = rules().career.colours[colour]?.name ?? colour;
  return name.toLowerCase().replace("t-pattern", ALLELE_NAMES.t_check);
}

export function townsperson(id: TownspersonId): Townsperson {
  const found = rules().townsfolk[id];
  if (!found) {
    throw new Error(`The catalog has no townsperson ${id}`);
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
