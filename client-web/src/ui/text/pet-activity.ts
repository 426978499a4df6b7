// What a pet is doing, in words that follow "is".

import type { Doing, Task } from "../../protocol.gen";
import { ITEM_NAMES, TRICK_NAMES } from "./pets";

const PLAIN: Partial<Record<Doing, string>> = {
  sleeping: "fast asleep",
  idling: "looking about",
  drinking: "having a drink",
  cuddling: "having a cuddle",
  flying: "on the wing",
  swinging: "on the swing",
  toying: "playing with its toy",
  snuffling: "snuffling about",
  exploring: "out exploring",
};

export function activityInWords({ doing, trick, food, toy }: Task): string {
  if (doing === "eating" && food) {
    return `eating ${food}`;
  }
  if (doing === "chasing" && toy) {
    return `chasing the ${ITEM_NAMES[toy]}`;
  }
  return trick ? `${doing} “${TRICK_NAMES[trick]}”` : (PLAIN[doing] ?? doing);
}
