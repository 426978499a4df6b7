// A whole number as people type it. A mark before three digits can only group them.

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

/** In western digits, without the spaces around it. */
export function tidyNumber(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/\p{Nd}/gu, westernDigit)
    .trim();
}

/** The number that a tidied text stands for, if it stands for a whole one. */
export function readWhole(text: string): number | undefined {
  const digits = PLAIN.test(text) ? text : GROUPED.exec(text)?.[1]?.replace(/\D/g, "");
  return digits ? Number(digits) : undefined;
}
