// What a loft puts up besides its decorations. The scene and the flat picture show the same.

import type { Honours } from "./shown-loft";

/** The race wins that put up each cup. */
const CUPS_AT = [1, 5, 25];
/** As many as the loft has pins. */
const MOST_ROSETTES = 12;
const PERCH_UPGRADES = [16, 24, 36, 50];

export const PLACINGS = ["first", "second", "third"] as const;

/** The colours take turns, so that a full wall still has each. */
export function rosettesShown(loft: Honours): (typeof PLACINGS)[number][] {
  const turns = Array.from({ length: MOST_ROSETTES }, (_, turn) =>
    PLACINGS.filter((place) => loft[`${place}_rosettes`] > turn),
  );
  return turns.flat().slice(0, MOST_ROSETTES);
}

/** A Derby's cup takes the best place on the shelf, which holds three. */
export function cupsShown({ race_wins, derby_cups }: Honours): ("derby_cup" | "cup")[] {
  const forRaces = CUPS_AT.filter((wins) => race_wins >= wins).map(() => "cup" as const);
  return derby_cups ? ["derby_cup" as const, ...forRaces].slice(0, CUPS_AT.length) : forRaces;
}

/** The rings of neighbours' birds hang on the gable: the nth is so far right of its middle, and up. */
const RING_NAILS = [
  ...[0.33, 0.49, 0.65].map((out) => ({ out, up: 0.44 })),
  ...[0.25, 0.41, 0.85, 1.01, 1.17].map((out) => ({ out, up: 0.2 })),
].flatMap(({ out, up }) => [-out, out].map((right) => ({ right, up })));

/** In metres. */
export function ringsShown({ rings = 0 }: Honours): typeof RING_NAILS {
  return RING_NAILS.slice(0, rings);
}

/** Each as the number of perches that it brought the loft to. */
export function perchUpgradesShown(perches: number): number[] {
  return PERCH_UPGRADES.filter((count) => count <= perches);
}
