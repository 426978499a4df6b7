// What this page is looking at. The panels and the scene share it; the server owns none of it.

import { computed, signal } from "@preact/signals";
import type { Id } from "../protocol.gen";

export type Place = "loft" | "outside" | "aviary" | "garden";

export const place = signal<Place>("loft");

/** The bird whose card is open. The scene sets it on a click, and marks that bird. */
export const selectedBird = signal<Id | undefined>(undefined);

/** True while the Trap's panel is open. The scene sets it on a click, and moves in close. */
export const atTrap = signal(false);

/** True while the street's page is open. The scene then shows all its roofs, with their names. */
export const atStreet = signal(false);

/** True while the loft itself is the subject, as in the Shop. Even a phone then shows all of it. */
export const showingWholeLoft = signal(false);

/** CSS pixels that panels cover at the window's edges. The camera frames what is left. */
export const covered = signal({ right: 0, bottom: 0 });

/** An element within a panel that shows the scene, which then no longer fills the window. */
export const sceneWindow = signal<HTMLElement | undefined>(undefined);

/** What the panels hide of the scene, wherever it is. */
export const sceneCovered = computed(() =>
  sceneWindow.value ? { right: 0, bottom: 0 } : covered.value,
);

/** True once the device has failed to draw the scene. A flat picture stands in for it. */
export const withoutScene = signal(false);
