// Turns what a pigeon's genes show, and its breed's markings, into the uniforms of pigeon.glsl.

import { Color } from "three";
import type { Looks } from "../../protocol.gen";
import { type Breed, ZONES } from "./breed";
import type { Appearance } from "./figure";
import type { Uniforms } from "./plumage";

type Region = "head" | "body" | "shield" | "mark" | "flight" | "tail" | "band" | "under";
type Palette = Record<Region, string>;

function palette(colours: string): Palette {
  const [head = "", body = "", shield = "", mark = "", flight = "", tail = "", band = ""] =
    colours.split(" ");
  const under = `#${new Color(shield).lerp(new Color("#f0f0f0"), 0.45).getHexString()}`;
  return { head, body, shield, mark, flight, tail, band, under };
}

function self(colour: string, darker: string): Palette {
  const even = { body: colour, shield: colour, mark: colour, under: colour };
  return { ...even, head: colour, flight: darker, tail: darker, band: darker };
}

interface Shades {
  intense: Palette;
  dilute: Palette;
}

const RED: Shades = { intense: self("#8f4c38", "#7d4231"), dilute: self("#dcae74", "#d2a56e") };

// In the order head, body, shield, marks, flights, tail, tail band.
const PATTERNED: Record<Looks["colour"], Shades> = {
  blue: {
    intense: palette("#535f7c #7f8aa3 #aeb7c9 #30313b #434857 #727c94 #30313b"),
    dilute: palette("#94949f #b5b5bd #d8d7d9 #62564f #857e7b #aaa8ad #62564f"),
  },
  ash_red: {
    intense: palette("#996a5e #b9a5a3 #d6cdcd #8c4935 #bdb1ae #c4bbbb #c4bbbb"),
    dilute: palette("#d6b183 #e0d2bd #ede5d8 #d19a4e #ddd3c4 #e2dace #e2dace"),
  },
  brown: {
    intense: palette("#75625a #9e8f87 #c4b8af #553a2b #7c6657 #94847a #553a2b"),
    dilute: palette("#ab9a82 #c7baa4 #e0d7c4 #94794f #b3a184 #c2b49c #94794f"),
  },
  red: RED,
};

const SOLID: Record<Looks["colour"], Shades> = {
  blue: { intense: self("#3a3b45", "#32333c"), dilute: self("#6f6560", "#615853") },
  ash_red: { intense: self("#b7adb8", "#aaa0ab"), dilute: self("#e2d8cb", "#d8cdbe") },
  brown: { intense: self("#5e4334", "#533a2d"), dilute: self("#ab9571", "#9f8966") },
  red: RED,
};

const ALMOND: Shades = {
  intense: { ...self("#d6a466", "#c89a62"), head: "#c98f52" },
  dilute: self("#e6c690", "#dfc496"),
};
const RED_ALMOND: Shades = {
  intense: self("#c47f4c", "#b87545"),
  dilute: self("#e6bd86", "#dfb783"),
};
const NEAR_WHITE = self("#ece8e0", "#e4dfd6");
const ICE = palette("#c6d4e6 #cbd8e8 #9db3d6 #ffffff #727c92 #a9b5ca #4c5366");
const COPPER = { intense: "#a3572f", dilute: "#dca445" };

const CHEQUER = { t_check: 1, check: 0.55, bar: 0, barless: 0, solid: 0 };
/** The width of the dark edge to a laced feather. Bars and barless have none. */
const LACING = { t_check: 0.36, check: 0.22, bar: 0, barless: 0, solid: 0.52 };
const GRIZZLE = { peppered: 0.62, white: 1.3 };
const IRISES = { orange: "#f06a14", pearl: "#ddd3d3", dark: "#3b2218" };

function paletteOf(looks: Looks, breed: Breed): Palette {
  const shade = looks.dilute ? "dilute" : "intense";
  if (looks.almond) {
    const almond = looks.colour === "red" ? RED_ALMOND : ALMOND;
    return looks.almond === "white" ? NEAR_WHITE : almond[shade];
  }
  const solid = looks.pattern === "solid";
  const own = (solid ? SOLID : PATTERNED)[looks.colour][shade];
  if (breed.finish === "copper") {
    return { ...own, head: COPPER[shade], body: COPPER[shade] };
  }
  if (breed.finish === "ice" && looks.colour === "blue" && !solid) {
    return looks.dilute ? { ...own, mark: ICE.mark } : ICE;
  }
  return own;
}

function sheenOf({ looks, sex }: Appearance, breed: Breed): number {
  if (breed.finish === "ice" || breed.finish === "copper" || looks.almond) {
    return 0.08;
  }
  const pigment = { blue: 0.85, brown: 0.4, ash_red: 0.25, red: 0.14 }[looks.colour];
  const dulled = looks.pattern === "solid" || looks.grizzle ? 0.35 : 1;
  return pigment * dulled * (looks.dilute ? 0.3 : 1) * (sex === "cock" ? 1 : 0.8);
}

function flecksOf(looks: Looks): number {
  if (looks.almond) {
    return looks.almond === "white" ? 0.3 : 0.85;
  }
  return looks.flecked ? 0.55 : 0;
}

/** An almond's flecks are its base colour breaking through. An ash-red's are the blue it carries. */
function fleckColourOf({ almond, colour, dilute }: Looks): string {
  const shade = dilute ? "dilute" : "intense";
  return PATTERNED[almond ? colour : "blue"][shade].mark;
}

/** Bare skin and horn follow the feathers around them, unless the breed says otherwise. */
function faceOf(looks: Looks, breed: Breed): Uniforms {
  const whiteHead = breed.white?.includes("face") || looks.grizzle === "white";
  const darkPigment = looks.colour === "blue" && !looks.dilute && !looks.almond;
  const horn = darkPigment ? "#38343a" : "#b8957e";
  const iris = looks.almond === "white" ? "dark" : looks.colour === "brown" ? "pearl" : "orange";
  return {
    irisColour: new Color(IRISES[breed.eye ?? iris]),
    cereColour: new Color(breed.cere ?? (whiteHead ? "#e8c5bc" : "#c9c4c6")),
    beakColour: new Color(breed.beak ?? (whiteHead ? "#e6b3a4" : horn)),
  };
}

/** `luck`, from 0 to 1, makes each bird's shade and speckles its own. */
export function pigeonUniforms(appearance: Appearance, breed: Breed, luck: number): Uniforms {
  const { looks, growth } = appearance;
  const feathers = Object.entries(paletteOf(looks, breed)).map(([region, colour]) => [
    `${region}Colour`,
    new Color(colour).multiplyScalar(0.92 + 0.14 * luck),
  ]);
  return {
    ...Object.fromEntries(feathers),
    ...faceOf(looks, breed),
    fleckColour: new Color(fleckColourOf(looks)),
    bars: Number(looks.pattern !== "barless" && looks.pattern !== "solid"),
    chequer: CHEQUER[looks.pattern],
    lacing: breed.finish === "laced" ? LACING[looks.pattern] : 0,
    // The neck first shines after the moult.
    sheen: growth === undefined ? sheenOf(appearance, breed) : 0,
    flecks: flecksOf(looks),
    almond: Number(looks.almond === "almond"),
    grizzle: looks.grizzle ? GRIZZLE[looks.grizzle] : 0,
    whiteZones: ZONES.map((zone) => Number(breed.white?.includes(zone) ?? false)),
    metal: Number(breed.finish === "copper"),
    crescent: Number(breed.finish === "crescent"),
    patches: Number(breed.finish === "patched"),
    freckles: Number(breed.finish === "freckled"),
    growth: growth ?? 1,
    seed: luck * 97,
  };
}
