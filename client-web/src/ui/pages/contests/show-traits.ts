// How the panels list and picture the traits of a show's standard.

import type { Looks, Trait } from "../../../protocol.gen";
import type { Appearance } from "../../../scene/birds/figure";
import { TRAITS } from "../../text/traits";
import { listed } from "../../text/wording";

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
