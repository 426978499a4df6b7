import type { State, Stray } from "../../../protocol.gen";
import { isOwnLost } from "../../../state/stray";
import { breedOf } from "../../text/catalog";
import { isLoftFull } from "../birds/roster";

export function strayKind(stray: Stray): string {
  const { name } = breedOf(stray);
  return stray.ringed_keeper ? `Ringed ${name}` : name;
}

/** A stray could be caught today, if the loft had room for it. */
export function lacksPerch(state: State): boolean {
  return state.stray !== undefined && !state.stray.frightened && isLoftFull(state);
}

/** A keeper's own lost bird does not leave while the loft is full. */
export function waitsForPerch(stray: Stray, state: State): boolean {
  return isOwnLost(stray) && isLoftFull(state);
}
