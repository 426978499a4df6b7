// A price as people type it.

import { readWhole, tidyNumber } from "../../text/typed-number";
import { gold } from "../../text/wording";

export const HIGHEST_PRICE = 1_000_000;

/** The coins that the text stands for, or else what to ask of the player. */
export function readPrice(typed: string): { price?: number; problem?: string } {
  const text = tidyNumber(typed).replace(/ ?g$/i, "");
  const price = readWhole(text);
  if (price === undefined) {
    const doubt = /^\d*[.,][\d.,]+$/.test(text) ? `Which price is “${text}”? ` : "";
    return { problem: `${doubt}Type whole coins, such as 1500 or 1,500.` };
  }
  if (price < 1 || price > HIGHEST_PRICE) {
    return { problem: `A price is from ${gold(1)} to ${gold(HIGHEST_PRICE)}.` };
  }
  return { price };
}
