// Makes the figure of the macaw.

import { Vector3 } from "three";
import modelUrl from "../../../models/macaw.glb";
import type { AnimationStyle } from "../birds/animated-figure";
import type { Figure } from "../birds/figure";
import { loadModel } from "../core/load-model";
import shader from "./macaw.glsl";
import { PetFigure, type PetKind } from "./pet-figure";

export type MacawCoat = "blue_and_gold" | "scarlet";

/** Metres a second, towards its own left (+X), at which the walk clip's feet do not slide. */
export const SIDESTEP_SPEED = 0.1;

/** Just above its head, as it perches. */
export const MACAW_CROWN = new Vector3(0, 0.39, 0.05);

const MANNERS = {
  sleep: { fluffed: 1, drowsy: 1 },
  rest: { fluffed: 1, drowsy: 0.4 },
  perch: {},
  eat: {},
  drink: {},
  social: { fluffed: 0.7, drowsy: 0.3 },
  play: { fanned: 0.4 },
  swing: { fanned: 0.6 },
  walk: {},
  flap: { spread: 1, fanned: 0.25 },
  glide: { spread: 1, fanned: 0.5 },
  land: { spread: 1, fanned: 1 },
  glum: { fluffed: 0.4, drowsy: 0.65 },
  fumble: { spread: 0.9, fanned: 0.8, during: [0.17, 0.54] },
  wave: {},
  turn: {},
  wings: { spread: 1, fanned: 1, during: [0, 0.84] },
  dance: { fanned: 0.4, fluffed: 0.3 },
  hello: {},
} satisfies Record<string, AnimationStyle>;

export type MacawClip = keyof typeof MANNERS;

/** It throws its wings wide, again and again. */
export const SCREAMING = { clip: "wings", speed: 2.4 } as const;

const MACAW: PetKind<MacawClip> = { name: "macaw", shader, manners: MANNERS, firstClip: "perch" };

/** Its origin is the top of a perch, 0.035 m thick, that runs along X. */
export async function loadMacaw(coat: MacawCoat): Promise<Figure<MacawClip>> {
  return new PetFigure(await loadModel(modelUrl), MACAW, { scarlet: Number(coat === "scarlet") });
}
