import type { BreedId } from "../../../protocol.gen";
import type { Appearance } from "../../../scene/birds/figure";
import { breedOf } from "../../text/catalog";

/** One bird of the breed, to stand for all of them. */
export function specimenOf(breed: BreedId): Appearance {
  return { id: "1", breed, sex: "cock", looks: breedOf({ breed }).looks };
}
