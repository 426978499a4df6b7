// How each breed looks. Colour, crests and feathered feet come from a bird's genes instead.

import type { BreedId } from "../../protocol.gen";
import { type Breed, type Carriage, ZONES, type Zone } from "./breed";

function whiteBut(...coloured: Zone[]): Zone[] {
  return ZONES.filter((zone) => !coloured.includes(zone));
}

const HEAD: Zone[] = ["cap", "face", "hindhead"];
const BALDHEAD: Zone[] = [...HEAD, "flights", "tail", "belly", "feet"];

/** Rears the body by so many degrees, keeping the head level and the tail off the ground. */
function upright(degrees: number, legs = 0, neck = 0): Carriage {
  return {
    body: { pitch: -degrees, up: legs + degrees * 0.0005 },
    neck: { pitch: degrees * 0.6, up: neck * 0.3 },
    nape: { up: neck * 0.45 },
    head: { pitch: degrees * 0.4, up: neck * 0.25 },
    tail: { pitch: degrees * 0.45 },
  };
}

const LOW: Carriage = { body: { pitch: 5, up: -0.018 }, neck: { pitch: -5 } };
const OWL: Carriage = { ...upright(8), head: { pitch: 5, up: -0.006, scale: 1.14 } };
const RED_CERE = "#d8453f";
const FLESH = "#e6b3a4";

const RACING: Record<BreedId, Breed> = {
  racing_homer: {},
  antwerp_smerle: { size: 0.96, shape: { domed: 0.8, short_beak: 0.45 }, wears: ["frill"] },
  liege_homer: { size: 0.93, shape: { domed: 0.7, short_beak: 0.5, short_back: 0.4, plump: 0.3 } },
  dragoon: {
    size: 1.05,
    shape: { wattle: 0.4, stout_beak: 1, long_beak: 0.35, eye_cere: 0.4, plump: 0.2 },
    carriage: upright(14),
  },
  english_carrier: {
    size: 1.06,
    shape: { wattle: 1, long_beak: 1, stout_beak: 0.6, eye_cere: 1, plump: -0.5 },
    carriage: upright(22, 0.018, 0.055),
    cere: "#eadbd3",
    beak: FLESH,
  },
  janssen_homer: { shape: { plump: -0.3, long_wings: 0.5 }, carriage: upright(6, 0.004, 0.008) },
};

const FLYING: Record<BreedId, Breed> = {
  flying_tippler: { size: 0.88, shape: { domed: 0.3, long_wings: 0.3 }, eye: "pearl" },
  birmingham_roller: {
    size: 0.85,
    shape: { plump: 0.5, short_back: 0.5, domed: 0.4 },
    white: [...HEAD, "flights"],
    eye: "pearl",
  },
  budapest_highflyer: {
    size: 0.9,
    shape: { plump: -0.65, long_beak: 0.1 },
    carriage: upright(8, 0.005, 0.014),
    white: whiteBut("flights", "tail"),
    eye: "pearl",
    cere: "#77798a",
    beak: "#38343a",
  },
  west_of_england_tumbler: {
    size: 0.95,
    shape: { plump: 0.3, domed: 0.3, full_muffs: 0.3 },
    white: BALDHEAD,
    eye: "pearl",
  },
  danzig_highflyer: {
    shape: { domed: -0.7, long_beak: 0.3, broad_tail: 1.2, long_tail: 0.4, plump: -0.3 },
    carriage: { ...LOW, tail: { pitch: 12 } },
    crest: "shell",
    eye: "pearl",
  },
  galati_roller: { size: 0.9, shape: { plump: -0.6, long_wings: 1, long_tail: 0.4 } },
  szegedin_highflyer: {
    size: 0.92,
    shape: { short_beak: 0.2 },
    carriage: LOW,
    crest: "shell",
    wears: ["rosettes"],
  },
  pakistani_highflyer: {
    size: 0.95,
    shape: { long_wings: 1, long_beak: 0.35, stout_beak: -0.3, plump: -0.4 },
    carriage: upright(7),
    white: whiteBut(...HEAD, "crest", "tail"),
    eye: "pearl",
  },
  oriental_roller: {
    size: 0.95,
    shape: { broad_tail: 0.9, long_tail: 0.5, short_back: 0.3 },
    carriage: { ...upright(8, -0.012), tail: { pitch: 48 } },
    eye: "pearl",
    beak: FLESH,
  },
  cumulet: {
    size: 0.95,
    shape: { long_wings: 0.6, plump: -0.2 },
    white: ZONES,
    finish: "freckled",
    eye: "pearl",
  },
  turkish_takla: { size: 0.92, shape: { full_muffs: 0.7 }, crest: "shell", wears: ["rose"] },
  serbian_highflyer: {
    size: 0.9,
    shape: { short_back: 0.4, plump: 0.2 },
    crest: "shell",
    eye: "pearl",
  },
  armenian_tumbler: {
    size: 0.95,
    carriage: upright(6, 0.006),
    white: whiteBut("nape", "throat", "bib", "tail"),
  },
  iranian_highflyer: { shape: { long_wings: 1, long_tail: 0.3 }, finish: "patched" },
  nikolaev: {
    size: 0.95,
    shape: { broad_tail: 2, long_wings: 1, long_tail: 0.6 },
    carriage: { ...LOW, tail: { pitch: 20 } },
    white: ["tail"],
  },
};

const FANCY: Record<BreedId, Breed> = {
  english_fantail: {
    size: 0.88,
    shape: { plump: 0.9, short_back: 1, long_wings: -0.6 },
    carriage: {
      body: { pitch: -14, up: 0.008 },
      neck: { pitch: -24, up: 0.008 },
      nape: { pitch: -8, up: 0.012 },
      head: { pitch: 46, up: 0.006 },
      tail: { pitch: 92, up: 0.022 },
    },
    wears: ["fan"],
  },
  helmet: {
    size: 0.86,
    shape: { domed: 0.6, short_beak: 0.4, plump: 0.2, short_back: 0.3 },
    carriage: upright(7),
    crest: "shell",
    white: whiteBut("cap", "tail"),
    eye: "pearl",
  },
  modena: {
    shape: { plump: 1.5, short_back: 1, long_tail: -1.1, long_wings: -1, domed: 0.5 },
    carriage: {
      body: { pitch: 9, up: 0.024 },
      neck: { pitch: -16 },
      head: { pitch: 10, scale: 1.06 },
      tail: { pitch: 30 },
    },
    white: whiteBut(...HEAD, "bib", "shield", "flights", "tail"),
  },
  nun: {
    size: 0.94,
    shape: { domed: 0.4, short_beak: 0.2 },
    carriage: upright(8),
    crest: "shell",
    white: whiteBut(...HEAD, "bib", "flights", "tail"),
    eye: "pearl",
  },
  norwich_cropper: {
    shape: { globe: 1.05, plump: -0.4 },
    carriage: upright(26, 0.016, 0.008),
    white: ["flights", "belly", "feet"],
    finish: "crescent",
  },
  satinette: {
    size: 0.88,
    shape: { short_beak: 1, domed: 1, plump: 0.5, short_back: 0.4 },
    carriage: OWL,
    wears: ["frill"],
    white: whiteBut("shield", "tail"),
    finish: "laced",
    eye: "dark",
  },
  archangel: {
    size: 0.95,
    shape: { plump: -0.4, long_beak: 0.25, stout_beak: -0.2 },
    carriage: upright(8, 0.004, 0.01),
    finish: "copper",
    beak: "#b8957e",
  },
  african_owl: {
    size: 0.74,
    shape: { short_beak: 1.05, stout_beak: 0.4, domed: 1.3, plump: 0.5, short_back: 0.7 },
    carriage: OWL,
    wears: ["frill"],
  },
  indian_fantail: {
    size: 1.02,
    shape: { plump: 0.5, short_back: 0.8 },
    carriage: {
      body: { pitch: -6, up: 0.004 },
      neck: { pitch: -10 },
      head: { pitch: 16, up: 0.006 },
      tail: { pitch: 68, up: 0.02 },
    },
    wears: ["fan"],
  },
  old_dutch_capuchine: {
    size: 0.95,
    shape: { short_beak: 0.25 },
    carriage: upright(8, 0, 0.01),
    crest: "hood",
    white: BALDHEAD,
    eye: "pearl",
  },
  lahore: {
    size: 1.16,
    shape: { plump: 0.7, stout_beak: 0.4, domed: 0.3 },
    white: whiteBut("cap", "hindhead", "nape", "crest", "back", "shield", "flights"),
    eye: "dark",
    cere: "#e08b80",
  },
  ice_pigeon: { shape: { full_muffs: 0.7, plump: 0.3 }, carriage: LOW, finish: "ice", eye: "dark" },
  english_pouter: {
    size: 1.04,
    shape: { globe: 1, plump: -0.9, long_tail: 0.3 },
    carriage: upright(38, 0.07, 0.008),
    white: ["flights", "belly", "feet"],
    finish: "crescent",
  },
  chinese_owl: {
    size: 0.84,
    shape: { short_beak: 0.85, domed: 1, plump: 0.5, short_back: 0.5 },
    carriage: OWL,
    wears: ["collar", "frill"],
  },
  frillback: {
    size: 1.04,
    shape: { full_muffs: 0.4, plump: 0.3 },
    crest: "shell",
    wears: ["curls"],
  },
  barb: {
    size: 0.94,
    shape: { eye_cere: 1.15, short_beak: 0.6, stout_beak: 1.2, wattle: 0.18, domed: 0.7 },
    carriage: { head: { scale: 1.08 } },
    eye: "pearl",
    cere: RED_CERE,
    beak: FLESH,
  },
  english_trumpeter: {
    size: 1.08,
    shape: { full_muffs: 1.3, plump: 0.7 },
    carriage: LOW,
    crest: "shell",
    wears: ["rose"],
  },
  jacobin: {
    shape: { full_hood: 1, plump: -0.6, long_wings: 0.6, long_tail: 0.4, short_beak: 0.35 },
    carriage: upright(12, 0.004, 0.01),
    crest: "hood",
    white: [...HEAD, "flights", "tail"],
    eye: "pearl",
  },
  scandaroon: {
    size: 1.1,
    shape: { long_beak: 1.2, curved_beak: 1, stout_beak: 0.8, eye_cere: 0.4, domed: -0.5 },
    carriage: upright(18, 0.02, 0.04),
    white: [...HEAD, "shield", "flights", "belly"],
    eye: "dark",
    cere: RED_CERE,
  },
  almond_tumbler: {
    size: 0.76,
    shape: { domed: 1.7, short_beak: 1, stout_beak: -0.6, plump: 0.6, short_back: 0.6 },
    carriage: {
      ...OWL,
      neck: { pitch: -8 },
      head: { pitch: 14, scale: 1.12 },
      tail: { pitch: 22 },
    },
    eye: "pearl",
  },
};

export const BREEDS: Record<BreedId, Breed> = { ...RACING, ...FLYING, ...FANCY };
