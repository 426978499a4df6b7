import type { Stray } from "../protocol.gen";

/** The other two sorts of stray are a stranger, and another keeper's lost bird. */
export function isOwnLost(stray: Stray): stray is Stray & { name: string } {
  return stray.name !== undefined && !stray.ringed_keeper;
}
