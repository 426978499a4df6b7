// A DNA test's result, as a fancier would read it out.

import type { Allele, Bird, Genes } from "../../protocol.gen";
import { ALLELE_NAMES } from "./alleles";

type Locus = keyof Genes;

interface LocusFacts {
  label: string;
  /** The most dominant first. */
  order: Allele[];
  /** One copy and two copies look different, so neither allele hides. */
  dosed?: true;
}

const LOCI: Record<Locus, LocusFacts> = {
  colour: { label: "Colour", order: ["ash_red", "blue", "brown"] },
  dilute: { label: "Dilute", order: ["+", "dilute"] },
  almond: { label: "Almond", order: ["almond", "+"], dosed: true },
  pattern: { label: "Pattern", order: ["t_check", "check", "bar", "barless"] },
  spread: { label: "Spread", order: ["spread", "+"], dosed: true },
  recessive_red: { label: "Recessive red", order: ["+", "red"] },
  grizzle: { label: "Grizzle", order: ["grizzle", "+"], dosed: true },
  crest: { label: "Crest", order: ["+", "crest"] },
  grouse: { label: "Grouse", order: ["+", "grouse"] },
  slipper: { label: "Slipper", order: ["slipper", "+"], dosed: true },
};

/** Undefined where the bird is wild type through and through. */
function readLocus({ order, dosed }: LocusFacts, alleles: Allele[]): string | undefined {
  const [shown, hidden] = order.filter((allele) => alleles.includes(allele));
  if (!shown || (shown === "+" && !hidden)) {
    return undefined;
  }
  const name = ALLELE_NAMES[shown];
  if (!hidden) {
    return alleles.length === 1 ? name : `pure ${name}`;
  }
  if (dosed) {
    return `one copy of ${name}`;
  }
  const carried = `carries ${ALLELE_NAMES[hidden]}`;
  return shown === "+" ? carried : `${name}, ${carried}`;
}

export interface Reading {
  label: string;
  alleles: Allele[];
  words?: string;
}

export function readGenes(genes: Genes): Reading[] {
  return (Object.keys(LOCI) as Locus[]).map((locus) => ({
    label: LOCI[locus].label,
    alleles: genes[locus],
    words: readLocus(LOCI[locus], genes[locus]),
  }));
}

/** The names of the alleles that the bird is known to hide. */
export function carried(bird: Pick<Bird, "carries">): string[] {
  return (bird.carries ?? []).map((allele) => ALLELE_NAMES[allele]);
}

/** The whole result on one line, or nothing for a bird that was never tested. */
export function genotype({ genes }: Bird): string {
  return (genes ? readGenes(genes) : []).flatMap(({ words }) => words ?? []).join("; ");
}
