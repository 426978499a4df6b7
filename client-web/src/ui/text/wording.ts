// Numbers, dates and spans of time, as the panels write them.

import { rules } from "./catalog";

const HOUR_SECONDS = 60 * 60;
const DAY_SECONDS = 24 * HOUR_SECONDS;
const MOST_NAMED = 4;
const ORDINAL_ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd" };

const listFormat = new Intl.ListFormat("en-GB");
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });

function grouped(amount: number): string {
  return amount.toLocaleString("en");
}

/** The space does not break, so that the G stays with its number. */
export function gold(amount: number): string {
  return `${grouped(amount)}\u00a0G`;
}

/** A sum that came in or went out, such as "−5 G". */
export function signedGold(amount: number): string {
  return amount === 0 ? gold(0) : `${amount < 0 ? "−" : "+"}${gold(Math.abs(amount))}`;
}

/** Whole numbers in proportion to the parts, rounded so that they add up to `total`. */
export function apportioned(parts: number[], total: number): number[] {
  const sum = parts.reduce((sofar, part) => sofar + part, 0) || 1;
  const exact = parts.map((part) => (part * total) / sum);
  const left = exact.reduce((sofar, part) => sofar - Math.floor(part), total);
  const roundedUp = exact
    .map((part, index) => ({ index, fraction: part % 1 }))
    .sort((one, other) => other.fraction - one.fraction)
    .slice(0, left)
    .map(({ index }) => index);
  return exact.map((part, index) => Math.floor(part) + Number(roundedUp.includes(index)));
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}

export function listed(words: string[]): string {
  return listFormat.format(words);
}

export function decimal(figure: number, digits = 1): string {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return figure.toLocaleString("en", options).replace("-", "−");
}

export function signed(figure: number): string {
  return `${figure < 0 ? "−" : "+"}${decimal(Math.abs(figure))}`;
}

export function ordinal(place: number): string {
  return `${place}${ORDINAL_ENDINGS[ordinals.select(place)] ?? "th"}`;
}

export function percent(chance: number, digits = 2): string {
  return chance.toLocaleString("en", { style: "percent", maximumSignificantDigits: digits });
}

/** A small chance, such as "1 in 1,200". */
export function oneIn(chance: number): string {
  return `1 in ${grouped(Number((1 / chance).toPrecision(2)))}`;
}

/** A player's text within plain text. If it runs right to left, it does not reorder its neighbours. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

/** A few birds by name, and more by their number. */
export function nameList(names: string[]): string {
  return names.length > MOST_NAMED ? counted(names.length, "bird") : listed(names.map(isolated));
}

/** The first few, and how many others there are. */
export function listedInPart(words: string[]): string {
  const shown = words.length > MOST_NAMED + 1 ? words.slice(0, MOST_NAMED) : words;
  const others = words.length - shown.length;
  return listed(others > 0 ? [...shown, counted(others, "other")] : shown);
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function celsius(degrees: number): string {
  return `${Math.round(degrees)}\u00a0°C`;
}

/** A pet's clock, such as "06:30". */
export function timeOfDay(minute: number): string {
  return minutesAndSeconds(minute).padStart(5, "0");
}

export function minutesAndSeconds(seconds: number): string {
  const whole = Math.max(Math.ceil(seconds), 0);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export function hoursMinutesAndSeconds(seconds: number): string {
  const whole = Math.ceil(seconds);
  const rest = minutesAndSeconds(whole % HOUR_SECONDS).padStart(5, "0");
  return `${Math.floor(whole / HOUR_SECONDS)}:${rest}`;
}

/** The longer it is, the rounder: "4:05", "3h 20m" or "5 real days". */
export function timeSpan(seconds: number): string {
  if (seconds >= 2 * DAY_SECONDS) {
    return counted(Math.round(seconds / DAY_SECONDS), "real day");
  }
  if (seconds >= HOUR_SECONDS) {
    const minutes = Math.floor((seconds % HOUR_SECONDS) / 60);
    return `${Math.floor(seconds / HOUR_SECONDS)}h\u00a0${minutes}m`;
  }
  return minutesAndSeconds(seconds);
}

/** A Unix time in the reader's own zone, such as "5 Jan 2027, 14:03". */
export function dateAndTime(unixTime: number): string {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return new Date(1000 * unixTime).toLocaleString("en-GB", style);
}

/** Where a loft's day, counted from 1, falls in its calendar. */
export function calendarDate(loftDay: number): { day: number; month: number; year: number } {
  const { month_days, year_days } = rules();
  const elapsed = loftDay - 1;
  return {
    day: (elapsed % month_days) + 1,
    month: Math.floor((elapsed % year_days) / month_days) + 1,
    year: Math.floor(elapsed / year_days) + 1,
  };
}

export function age(days: number): string {
  const { month_days, year_days } = rules();
  if (days < 2 * month_days) {
    return counted(days, "day");
  }
  if (days < 2 * year_days) {
    return counted(Math.floor(days / month_days), "month");
  }
  return counted(Math.floor(days / year_days), "year");
}
