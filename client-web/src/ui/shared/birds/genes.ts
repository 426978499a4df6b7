// A DNA test's result, as a fancier would read it out.

import type { Allele, Bird, Genes } from "../../../protocol.gen";
import { ALLELE_NAMES } from "../../text/alleles";
import { rules } from "../../text/catalog";

type Locus = keyof Genes;

interface LocusFacts {
  label: string;
  /** One copy and two copies look different, so neither allele hides. */
  dosed?: true;
}

const LOCI: Record<Locus, LocusFacts> = {
  colour: { label: "Colour" },
  dilute: { label: "Dilute" },
  almond: { label: "Almond", dosed: true },
  pattern: { label: "Pattern" },
  spread: { label: "Spread", dosed: true },
  recessive_red: { label: "Recessive red" },
  grizzle: { label: "Grizzle", dosed: true },
  crest: { label: "Crest" },
  grouse: { label: "Grouse" },
  slipper: { label: "Slipper", dosed: true },
};

/** Undefined where the bird is wild type through and through. */
function readLocus(locus: Locus, alleles: Allele[]): string | undefined {
  const order = rules().career.dominance[locus] ?? [];
  const [shown, hidden] = order.filter((allele) => alleles.includes(allele));
  if (!shown || (shown === "+" && !hidden)) {
    return undefined;
  }
  const name = ALLELE_NAMES[shown];
  if (!hidden) {
    return alleles.length === 1 ? name : `pure ${name}`;
  }
  if (LOCI[locus].dosed) {
    return `one copy of ${name}`;
  }
  const carried = `carries ${ALLELE_NAMES[hidden]}`;
  return shown === "+" ? carried : `${name}, ${carried}`;
}

interface Reading {
  label: string;
  alleles: Allele[];
  words?: string;
}

export function readGenes(genes: Genes): Reading[] {
  return (Object.keys(LOCI) as Locus[]).map((locus) => ({
    label: LOCI[locus].label,
    alleles: genes[locus],
    words: readLocus(locus, genes[locus]),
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
