// What a pet wants, in words that follow its name.

import type { Pet, Want } from "../../protocol.gen";
import { listed } from "./wording";

export const WANTS: Record<Want, string> = {
  food: "is hungry",
  water: "wants fresh water",
  cleaning: "wants a clean aviary",
  warmth: "is cold",
  cooling: "is too hot",
  rest: "is tired out",
  play: "wants to play",
  company: "misses you",
  variety: "wants a varied diet",
  finery: "fancies something to wear",
};

/** Its mood and all that it lacks, or undefined if that is nothing but finery. */
export function wantsInWords({ mood, wants, distress }: Pet): string | undefined {
  const words = {
    ...WANTS,
    ...(distress === "starving" && { food: "is starving" }),
    ...(distress === "parched" && { water: "is parched" }),
  };
  const lacks = wants.filter((want) => want !== "finery").map((want) => words[want]);
  return lacks.length > 0 ? `looks ${mood}. It ${listed(lacks)}.` : undefined;
}
