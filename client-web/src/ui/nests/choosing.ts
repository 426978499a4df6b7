// The cock and the hen that the player is thinking of pairing.

import { signal } from "@preact/signals";
import type { Id, Sex } from "../../protocol.gen";
import type { AnyBird } from "../birds/roster";
import { openLoftPart } from "../route";

export const mates = signal<Partial<Record<Sex, Id>>>({});

/** Opens the pairing afresh, with this bird already chosen if one is given. */
export function beginPairing(bird?: AnyBird): void {
  mates.value = bird ? { [bird.sex]: bird.id } : {};
  openLoftPart("pairing");
}
