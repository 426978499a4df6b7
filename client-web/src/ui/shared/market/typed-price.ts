// A price as people type it. Coins are whole, so a mark before three digits can only group them.

import { gold } from "../../text/wording";

export const HIGHEST_PRICE = 1_000_000;

const PLAIN = /^\d+$/;
/** In threes, or in India's twos and a three, with one mark throughout. Then perhaps ",00". */
const GROUPED = /^([1-9]\d{0,2}([., '’٬])(?:\d{2,3}\2)*\d{3})(?:(?!\2)[.,]00?)?$/;
const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in a row, from 0 to 9. */
function westernDigit(digit: string): string {
  const code = digit.codePointAt(0) as number;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(code - before - 1))) {
    before++;
  }
  return String(before % 10);
}

/** The coins that the text stands for, or else what to ask of the player. */
export function readPrice(typed: string): { price?: number; problem?: string } {
  const text = typed
    .normalize("NFKC")
    .replace(/\p{Nd}/gu, westernDigit)
    .trim()
    .replace(/ ?g$/i, "");
  const digits = PLAIN.test(text) ? text : GROUPED.exec(text)?.[1]?.replace(/\D/g, "");
  if (!digits) {
    const doubt = /^\d*[.,][\d.,]+$/.test(text) ? `Which price is “${text}”? ` : "";
    return { problem: `${doubt}Type whole coins, such as 1500 or 1,500.` };
  }
  const price = Number(digits);
  if (price < 1 || price > HIGHEST_PRICE) {
    return { problem: `A price is from ${gold(1)} to ${gold(HIGHEST_PRICE)}.` };
  }
  return { price };
}
