// What floats over a pet: the thing that it wants most, hearts for a cuddle, and Zs in its sleep.

import { Group, MathUtils, type Texture } from "three";
import type { Doing, Want } from "../../protocol.gen";
import type { ShownPet } from "../../state/pets";
import type { Frame } from "../stage/habitat";
import { heart, snore } from "./drawings";
import { Mark, type Marked, RisingMarks } from "./marks";
import { thoughtBubble } from "./thought-bubbles";

const BUBBLE_PIXELS = 72;
/** The status bar reaches this far down the window. */
const STATUS_BAR_PIXELS = 64;
/** A lowered bubble moves aside by this share of its drop, to clear the head. */
const SIDESTEP = 0.5;
/** Signs go to the pet's left with less room than the first, and back with more than the second. */
const CRAMPED_PIXELS = BUBBLE_PIXELS * (1 + SIDESTEP);
const ROOMY_PIXELS = CRAMPED_PIXELS + 30;
const RISING_PIXELS = 44;
const RISING_DRIFT = 1.3;
const RISE_EVERY_SECONDS = 0.9;
/** At any other time, the pet has something else on its mind. */
const THOUGHTFUL: Doing[] = ["idling", "resting", "snuffling"];

/** How far a bubble must drop to stay below the status bar, in its own heights. */
function dropBelowStatusBar({ crown }: Marked, { camera, size }: Frame): number {
  const fromTop = ((1 - crown.clone().project(camera).y) / 2) * size.y;
  return MathUtils.clamp(1 - (fromTop - STATUS_BAR_PIXELS) / BUBBLE_PIXELS, 0, 1);
}

/** CSS pixels from the pet to the right edge of the picture. */
function roomToTheRight({ crown }: Marked, { camera, size, freeWidth }: Frame): number {
  return freeWidth - ((1 + crown.clone().project(camera).x) / 2) * size.x;
}

export class PetSigns {
  readonly object = new Group();
  private readonly rising = new RisingMarks(RISING_PIXELS, RISING_DRIFT);
  private readonly risers: Partial<Record<Doing, Texture>> = {
    cuddling: heart(),
    sleeping: snore(),
  };
  private readonly bubbles = new Map<Want, Mark>();
  private isLeftward = false;
  private time = 0;
  private nextRise = 0;

  constructor() {
    this.object.add(this.rising.object);
  }

  /** Nothing new rises until the pet is `settled` where it does its task. */
  update(frame: Frame, pet: ShownPet | undefined, subject: Marked, settled = true): void {
    this.time += frame.seconds;
    const needed = this.isLeftward ? ROOMY_PIXELS : CRAMPED_PIXELS;
    this.isLeftward = roomToTheRight(subject, frame) < needed;
    this.rising.drift = this.isLeftward ? -RISING_DRIFT : RISING_DRIFT;
    this.rising.update(frame);
    const riser = pet && this.risers[pet.task.doing];
    if (riser && settled && this.time >= this.nextRise) {
      this.nextRise = this.time + RISE_EVERY_SECONDS;
      this.rising.add(riser, subject, 0);
    }
    this.think(
      frame,
      pet && THOUGHTFUL.includes(pet.task.doing) ? pet.wants[0] : undefined,
      subject,
    );
  }

  private think(frame: Frame, want: Want | undefined, subject: Marked): void {
    if (want && !this.bubbles.has(want)) {
      const bubble = new Mark(thoughtBubble(want), BUBBLE_PIXELS);
      this.bubbles.set(want, bubble);
      this.object.add(bubble.sprite);
    }
    const bob = 0.04 + 0.04 * Math.sin(this.time * 2);
    const drop = dropBelowStatusBar(subject, frame);
    for (const [shown, bubble] of this.bubbles) {
      bubble.place(shown === want ? subject : undefined, frame, bob);
      const { center, material } = bubble.sprite;
      center.set(this.isLeftward ? 1 + SIDESTEP * drop : -SIDESTEP * drop, center.y + drop);
      // Mirrored, so that its trail still leads to the head.
      material.map?.repeat.setX(this.isLeftward ? -1 : 1);
      material.map?.offset.setX(this.isLeftward ? 1 : 0);
    }
  }
}
