// Keeps a player's text from being run or converted by a spreadsheet, and otherwise leaves it alone.

const FORMULA = /^[\s\p{Cf}"]*[=+\-@]/u;
const TRUTH_OR_ERROR = /^(true|false|#[a-z/0]+[!?]?)$/i;

/**
 * Where the list separator is a semicolon, a spreadsheet may start a new cell after one. What
 * follows needs a reference, a number or a call to do anything, which a smiley lacks.
 */
const SEMICOLON_BEFORE_FORMULA = /;(?=[\s"]*(=.*\p{L}|[=+\-@].*(\d|\p{L}.*[(|!])))/gu;

function monthNames(locale: string | undefined, month: "long" | "short"): string[] {
  const format = new Intl.DateTimeFormat(locale, { month });
  return Array.from({ length: 12 }, (_, index) => format.format(new Date(2001, index, 15)));
}

/** In English, and in the player's language. */
const MONTHS = new Set(
  ["en", undefined]
    .flatMap((locale) => [...monthNames(locale, "long"), ...monthNames(locale, "short"), "sept"])
    .map((word) => word.toLowerCase().replace(/[\d.]/g, "")),
);

/** The letters of an exponent or of a time of day, with the digit before them. */
const NUMERIC_LETTERS = /\d\s*([et]|[ap]m?)(?!\p{L})/gu;

/** Such as 007, 1/2, 50%, 1e5, 3 PM or March 1. */
function isLikeANumber(text: string): boolean {
  const rest = text.toLowerCase().replace(NUMERIC_LETTERS, " ");
  const words = rest.match(/[\p{L}\p{M}\p{So}]+/gu) ?? [];
  return /\p{Nd}/u.test(text) && words.every((word) => MONTHS.has(word));
}

/** A leading apostrophe keeps a cell text. */
export function asText(text: string): string {
  const plain = text.normalize("NFKC");
  const guarded = text.replace(SEMICOLON_BEFORE_FORMULA, ";'");
  const isAtRisk = FORMULA.test(plain) || TRUTH_OR_ERROR.test(plain) || isLikeANumber(plain);
  return isAtRisk ? `'${guarded}` : guarded;
}
