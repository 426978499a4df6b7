// How the panels name and picture the traits that a standard can ask for.

import type { Looks, Trait } from "../../../protocol.gen";
import type { Appearance } from "../../../scene/birds/figure";
import { listed } from "../../text/wording";

export const TRAITS: Record<Trait, { name: string; lookFor: string; looks: Partial<Looks> }> = {
  ash_red: { name: "ash-red", lookFor: "Pale, with brick-red wings", looks: { colour: "ash_red" } },
  brown: { name: "brown", lookFor: "Chocolate in place of blue", looks: { colour: "brown" } },
  dilute: { name: "dilute", lookFor: "Any colour, washed paler", looks: { dilute: true } },
  t_check: { name: "T-pattern", lookFor: "Wings almost all dark", looks: { pattern: "t_check" } },
  check: { name: "chequer", lookFor: "Chequered wings", looks: { pattern: "check" } },
  barless: { name: "barless", lookFor: "Wings with no bars", looks: { pattern: "barless" } },
  spread: { name: "spread", lookFor: "One colour all over", looks: { pattern: "solid" } },
  grizzle: { name: "grizzle", lookFor: "Peppered with white", looks: { grizzle: "peppered" } },
  crest: { name: "crest", lookFor: "A tuft behind the head", looks: { crested: true } },
  grouse: { name: "grouse feet", lookFor: "Downy legs and toes", looks: { feet: "grouse" } },
  slipper: { name: "slipper feet", lookFor: "Tufts on the toes", looks: { feet: "slipper" } },
};

export function traitWords(met: Trait[]): string {
  return met.map((trait) => TRAITS[trait].name).join(", ") || "no trait";
}

/** Such as "Met dilute. Missed crest and chequer." */
export function traitsMetAndMissed(standard: Trait[], met: Trait[]): string {
  const missed = standard.filter((trait) => !met.includes(trait));
  return Object.entries({ Met: met, Missed: missed })
    .filter(([, traits]) => traits.length > 0)
    .map(([verb, traits]) => `${verb} ${listed(traits.map((trait) => TRAITS[trait].name))}.`)
    .join(" ");
}

/** A plain blue bar, but for these traits. */
export function birdWith(traits: Trait[]): Appearance {
  const blueBar: Looks = { words: traitWords(traits), colour: "blue", pattern: "bar" };
  const looks = Object.assign(blueBar, ...traits.map((trait) => TRAITS[trait].looks));
  return { id: "1", breed: "racing_homer", sex: "cock", looks };
}
