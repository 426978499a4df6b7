/** Whether the player has a finger and no mouse, and so most likely no keys. */
export function isTouchOnly(): boolean {
  return matchMedia("(pointer: coarse) and (any-hover: none)").matches;
}
