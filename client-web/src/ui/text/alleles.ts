// What fanciers call each allele.

import type { Allele } from "../../protocol.gen";

export const ALLELE_NAMES: Record<Allele, string> = {
  "+": "wild type",
  almond: "almond",
  ash_red: "ash-red",
  blue: "blue",
  brown: "brown",
  dilute: "dilute",
  t_check: "T-pattern",
  check: "chequer",
  bar: "bar",
  barless: "barless",
  spread: "spread",
  red: "recessive red",
  grizzle: "grizzle",
  crest: "crest",
  grouse: "grouse",
  slipper: "slipper",
};
