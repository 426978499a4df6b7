// What the scene knows of an animal: how it looks, and what it can be told to do.

import type { Object3D } from "three";
import type { Blood, BreedId, Id, Looks, Sex } from "../../protocol.gen";

type NestClip = "sit" | "sit_and_bill" | "bill" | "feed" | "beg";
type FlightClip = "flap" | "glide" | "land";
export type Clip = "idle" | "walk" | "peck" | "preen" | "bow" | "alert" | NestClip | FlightClip;

export interface Appearance {
  /** Seeds cosmetic variation. */
  id: Id;
  breed: BreedId;
  /** A bird of mixed blood blends the shapes of these breeds. */
  blood?: Blood;
  sex: Sex;
  looks: Looks;
  /** Of a squab: from 0, just hatched, to 1. */
  growth?: number;
  /** A fantail has closed its fan, which is too wide for a nest box. */
  furled?: boolean;
}

/** How far grown a squab is when its eyes have opened, and when its ornaments sprout. */
export const EYES_OPEN = 0.13;
export const SPROUTING = 0.55;

export interface Figure<C extends string> {
  /** In metres, facing +Z, with its origin between the feet. One draw call; casts shadows. */
  readonly object: Object3D;
  /** Cross-fades to a looping clip. The same clip again only sets the speed. */
  play(clip: C, speed?: number): void;
  update(seconds: number): void;
  castShadow(casts: boolean): void;
  dispose(): void;
}
