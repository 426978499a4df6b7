// What the panels and the scene tell each other about the pets.

import { signal } from "@preact/signals";
import type { Coat, Pet, Species, Trace } from "../protocol.gen";
import { Channel } from "./channel";

/** Before adoption, the habitat shows this coat. */
export const previewCoat = signal<Coat | undefined>(undefined);

export function shownCoat(pet: Pet | undefined): Coat | undefined {
  return pet?.coat ?? previewCoat.value;
}

/** The swing's or the ball's trace for one task. `startedAt` is performance.now() at its time 0. */
export const petTrace = signal<
  { species: Species; task: number; trace: Trace; startedAt: number } | undefined
>(undefined);

export type Touchable = "pet" | "bowl" | "water" | "swing" | "toy" | "ball";

/** What is clicked in a habitat. */
export const petTouches = new Channel<{ species: Species; what: Touchable }>();
