// The words in which breeds.ts describes how a breed looks.

import type { Hold } from "./animated-figure";

/** The areas that pied markings can turn white. */
export const ZONES = [
  "cap",
  "face",
  "hindhead",
  "bib",
  "throat",
  "nape",
  "crest",
  "breast",
  "back",
  "belly",
  "shield",
  "flights",
  "tail",
  "feet",
] as const;
export type Zone = (typeof ZONES)[number];

/** The parts of the model that a bird draws only if it has them. */
export const ORNAMENTS = [
  "peak",
  "shell",
  "hood",
  "fan",
  "collar",
  "frill",
  "rose",
  "rosettes",
  "curls",
  "grouse",
  "slipper",
] as const;
export type Ornament = (typeof ORNAMENTS)[number];

/** The fields of Shape in models/pigeon_shape.py. */
type ShapeKey =
  | "plump"
  | "short_back"
  | "globe"
  | "domed"
  | "long_beak"
  | "short_beak"
  | "stout_beak"
  | "curved_beak"
  | "wattle"
  | "eye_cere"
  | "long_wings"
  | "long_tail"
  | "broad_tail"
  | "full_hood"
  | "full_muffs"
  | "hatchling";

export type Carriage = Partial<Record<"body" | "neck" | "nape" | "head" | "tail", Hold>>;

/** Whatever is left out is as on a Racing Homer. */
export interface Breed {
  size?: number;
  shape?: Partial<Record<ShapeKey, number>>;
  carriage?: Carriage;
  /** The shape of the crest, on a bird whose genes give it one. A peak unless named. */
  crest?: "shell" | "hood";
  /** Ornaments that no gene decides. */
  wears?: readonly Ornament[];
  white?: readonly Zone[];
  finish?: "copper" | "ice" | "laced" | "crescent" | "patched" | "freckled";
  eye?: "orange" | "pearl" | "dark";
  cere?: string;
  beak?: string;
}
