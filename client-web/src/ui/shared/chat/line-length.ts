// A line of chat, measured as the server measures it.

import type { ChatHistory } from "../../../protocol.gen";

export type LineLimits = Pick<ChatHistory, "length_max" | "bytes_max">;

const graphemes = new Intl.Segmenter();
const utf8 = new TextEncoder();

/**
 * A newer browser takes a conjunct such as क्ष for one grapheme, but to the server each consonant
 * counts. The two exceptions are vowels of Thai and Lao.
 */
const JOINED_LETTER = /[\p{M}\u200d](?![\u0e33\u0eb3])\p{Lo}/gu;

/** `most` is lower than the limit where the line's letters would use up the bytes first. */
export function measureLine(typed: string, limits: LineLimits): { length: number; most: number } {
  const text = typed.trim();
  const composed = text.normalize("NFC");
  const length = [...graphemes.segment(composed)].reduce(
    (sum, { segment }) => sum + 1 + (segment.match(JOINED_LETTER)?.length ?? 0),
    0,
  );
  const bytes = Math.max(utf8.encode(text).length, utf8.encode(composed).length);
  const fitting = bytes > 0 ? Math.floor((length * limits.bytes_max) / bytes) : Infinity;
  return { length, most: Math.min(limits.length_max, fitting) };
}
