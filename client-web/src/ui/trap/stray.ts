// The three sorts of stray: a stranger, the player's own lost bird, and another keeper's.

import type { Stray } from "../../protocol.gen";
import { breedOf } from "../catalog";

export function isOwnLost(stray: Stray): boolean {
  return stray.name !== undefined && !stray.ringed_keeper;
}

export function strayKind(stray: Stray): string {
  const { name } = breedOf(stray);
  return stray.ringed_keeper ? `Ringed ${name}` : name;
}
