// Finding birds by the words that a player types.

import type { Allele, Looks } from "../../../protocol.gen";
import { ALLELE_NAMES } from "../../text/alleles";
import { breedOf, rules, sharesOf } from "../../text/catalog";
import { ROLES } from "../../text/stats-and-roles";
import { carried, genotype } from "./genes";
import type { OwnBird } from "./roster";

/** Without case, accents or punctuation, so that "zoe" finds Zoë and "ash red" an ash-red. */
function wordsOf(...texts: string[]): string[] {
  return texts
    .join(" ")
    .normalize("NFKD")
    .replace(/\p{Diacritic}/gu, "")
    .toLowerCase()
    .split(/[\s\p{P}]+/u)
    .filter(Boolean);
}

/** The genes that show, which a colour's own name may not say: a dun is a dilute, spread blue. */
function shownAlleles(looks: Looks): Allele[] {
  const { colour, pattern, feet } = looks;
  const alleles: (Allele | false | undefined)[] = [
    colour !== "blue" && colour,
    pattern === "solid" ? colour !== "red" && "spread" : pattern,
    looks.dilute && "dilute",
    looks.crested && "crest",
    (feet === "grouse" || feet === "muffs") && "grouse",
    (feet === "slipper" || feet === "muffs") && "slipper",
  ];
  return alleles.flatMap((allele) => allele || []);
}

function wordsAbout(bird: OwnBird): string[] {
  const breed = breedOf(bird);
  const crossed = bird.cross ? sharesOf(bird.blood ?? {}).map((part) => breedOf(part).name) : [];
  return wordsOf(
    bird.name,
    bird.ring,
    bird.sex,
    bird.cross ? "cross" : breed.name,
    ...crossed,
    breed.class,
    ...breed.roles.map((role) => ROLES[role].label),
    bird.looks.words,
    bird.looks.feet ?? "",
    ...shownAlleles(bird.looks).map((allele) => ALLELE_NAMES[allele]),
    ...carried(bird).map((name) => `carries ${name} carrier`),
    genotype(bird),
  );
}

/** The game's own words. One of them means itself, even in a loft where no bird answers to it. */
function gameWords(): string[] {
  const { breeds, career } = rules();
  return wordsOf(
    "cock hen cross",
    ...Object.values(ALLELE_NAMES),
    ...Object.values(ROLES).map(({ label }) => label),
    ...Object.values(breeds).map((breed) => `${breed.name} ${breed.class}`),
    ...Object.values(career.colours).map(({ name }) => name),
  );
}

/** The word, and what it would be if it is a plural. */
function formsOf(word: string): string[] {
  return [word, word.replace(/s$/, ""), word.replace(/(s|x|ch|sh)es$/, "$1")];
}

/**
 * The birds that have every word typed. A word is matched whole, so `hen` does not find Henry.
 * Only one that is no word at all, such as a name half typed, is looked for within others.
 */
export function matching(birds: OwnBird[], typed: string): OwnBird[] {
  const sought = wordsOf(typed);
  if (sought.length === 0) {
    return birds;
  }
  const described = birds.map((bird) => ({ bird, words: wordsAbout(bird) }));
  const known = new Set([...gameWords(), ...described.flatMap(({ words }) => words)]);
  const tests = sought.map((word) => {
    const whole = formsOf(word).filter((form) => known.has(form));
    return (other: string) => (whole.length > 0 ? whole.includes(other) : other.includes(word));
  });
  return described
    .filter(({ words }) => tests.every((test) => words.some(test)))
    .map(({ bird }) => bird);
}
