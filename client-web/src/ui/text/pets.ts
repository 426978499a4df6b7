// What the pets' things are called. The news needs these before any pet's panel is loaded.

import type { PetItem, Species, Trick } from "../../protocol.gen";
import { capitalised } from "./wording";

export const HOMES: Record<Species, "aviary" | "garden"> = { macaw: "aviary", hedgehog: "garden" };

export const ITEM_NAMES: Record<PetItem, string> = {
  rope: "climbing rope",
  bells: "string of bells",
  mirror: "mirror",
  ferns: "pot of ferns",
  bath: "bird bath",
  ball: "ball",
  yarn_ball: "yarn ball",
  jingle_ball: "jingle ball",
  flower: "flower",
  scarf: "scarf",
  hat: "hat",
  glasses: "pair of glasses",
  satchel: "satchel",
  thermostat: "thermostat",
};

export const TRICK_NAMES: Record<Trick, string> = {
  wave: "Wave",
  turn: "Turn",
  wings: "Wings",
  dance: "Dance",
  hello: "Hello",
};

/** Where a keeper has another word than the protocol. */
const NEED_NAMES: Record<string, string> = {
  satiety: "Fullness",
  social: "Company",
  love: "Finery",
};

export function needName(need: string): string {
  return NEED_NAMES[need] ?? capitalised(need);
}
