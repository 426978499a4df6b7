// What the panels and the scene tell each other about the pets.

import { signal } from "@preact/signals";
import type { Coat, Species, Trace } from "../protocol.gen";

/** Before adoption, the habitat shows this coat. */
export const previewCoat = signal<Coat | undefined>(undefined);

/** The swing's or the ball's trace for one task. `startedAt` is performance.now() at its time 0. */
export const petTrace = signal<
  { species: Species; task: number; trace: Trace; startedAt: number } | undefined
>(undefined);

export type Touchable = "pet" | "bowl" | "water" | "swing" | "toy" | "ball";

type TouchListener = (species: Species, what: Touchable) => unknown;
const listeners = new Set<TouchListener>();

/** Hears what is clicked in a habitat. Returns the way to stop. */
export function onPetTouched(listener: TouchListener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function touchPet(species: Species, what: Touchable): void {
  for (const listener of listeners) {
    listener(species, what);
  }
}
