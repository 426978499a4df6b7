// What the panels and the scene tell each other about the pets.

import { signal } from "@preact/signals";
import type { Coat, Needs, Pet, Species, Trace } from "../protocol.gen";
import { Channel } from "./channel";
import { timeScale } from "./clock";
import { game } from "./game";

/** What a habitat, drawn or flat, shows of an animal. */
export interface ShownPet
  extends Pick<Pet, "coat" | "minute" | "temperature_c" | "appliance" | "task" | "mood" | "wants">,
    Pick<Pet, "bowl" | "dish_ml" | "owned" | "in_use" | "foraging"> {
  needs: Partial<Needs>;
}

/** A place in the swing's or the ball's trace. It may lie before the start, or past the end. */
export interface Motion {
  trace: Trace;
  ms: number;
}

/** The Lab's animal, which takes the place of the player's own while the Lab plays. */
export interface StandIn {
  species: Species;
  pet: ShownPet;
  motion?: Motion;
  /** Its length, as a share of the species' usual one. */
  size?: number;
  swingLength?: number;
  /** The seconds by which it moves in a real one. At 0 it is frozen. */
  speed: number;
  /** The pet minutes that pass in one of its seconds. */
  pace?: number;
  /** Changes whenever it jumps in time, and should simply be where it belongs. */
  jump: object;
}

export const standIn = signal<StandIn | undefined>(undefined);

export function standInOf(species: Species): StandIn | undefined {
  return standIn.value?.species === species ? standIn.value : undefined;
}

export function shownPet(species: Species): ShownPet | undefined {
  return standInOf(species)?.pet ?? game.value?.[species];
}

/** The shown pet's minutes to a second. */
export function shownPace(species: Species): number {
  return standInOf(species)?.pace ?? timeScale();
}

/** Before adoption, the habitat shows this coat. */
export const previewCoat = signal<Coat | undefined>(undefined);

export function shownCoat(pet: ShownPet | undefined): Coat | undefined {
  return pet?.coat ?? previewCoat.value;
}

/** The swing's or the ball's trace for one task. `startedAt` is performance.now() at its time 0. */
export const petTrace = signal<
  { species: Species; task: number; trace: Trace; startedAt: number } | undefined
>(undefined);

/** At this very moment. Undefined unless the shown pet's present task has a trace. */
export function shownMotion(species: Species): Motion | undefined {
  const playing = petTrace.value;
  if (standInOf(species)) {
    return standIn.value?.motion;
  }
  if (playing?.species !== species || playing.task !== game.value?.[species]?.task.number) {
    return undefined;
  }
  return { trace: playing.trace, ms: (performance.now() - playing.startedAt) * timeScale() };
}

/** Straight between samples, at a place counted in samples. The first and the last hold. */
export function sampleAt(samples: number[], place: number): number {
  const within = Math.min(Math.max(place, 0), samples.length - 1);
  const before = samples[Math.floor(within)] ?? 0;
  return before + ((samples[Math.ceil(within)] ?? 0) - before) * (within % 1);
}

/** The swing's degrees, or the ball's metres. */
export function positionOf({ trace, ms }: Motion): number {
  return sampleAt(trace.samples, ms / trace.interval_ms);
}

export type Touchable = "pet" | "bowl" | "water" | "swing" | "toy" | "ball";

/** What is clicked in a habitat. */
export const petTouches = new Channel<{ species: Species; what: Touchable }>();
