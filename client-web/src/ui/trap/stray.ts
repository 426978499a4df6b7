import type { State, Stray } from "../../protocol.gen";
import { isLoftFull } from "../birds/roster";
import { breedOf } from "../catalog";

export function strayKind(stray: Stray): string {
  const { name } = breedOf(stray);
  return stray.ringed_keeper ? `Ringed ${name}` : name;
}

/** A stray waits, and the loft has no room for it. */
export function lacksPerch(state: State): boolean {
  return state.stray !== undefined && isLoftFull(state);
}
