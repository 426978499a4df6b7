import type { Stray } from "../../protocol.gen";
import { breedOf } from "../catalog";

export function strayKind(stray: Stray): string {
  const { name } = breedOf(stray);
  return stray.ringed_keeper ? `Ringed ${name}` : name;
}
