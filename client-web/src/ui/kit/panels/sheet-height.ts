// How much of the window the sheet takes. Only a phone's can be tall.

import { signal } from "@preact/signals";

export const STATURES = ["folded", "normal", "tall"] as const;

export const stature = signal<(typeof STATURES)[number]>("normal");

export function lowerSheet(): void {
  if (stature.peek() === "tall") {
    stature.value = "normal";
  }
}

/** The shortest phones have room for a map or for a list to pick from, but not for both. */
export function raiseSheetIfCramped(): void {
  if (matchMedia("(max-height: 600px) and (orientation: portrait)").matches) {
    stature.value = "tall";
  }
}

export function unfoldSheet(): void {
  if (stature.peek() === "folded") {
    stature.value = "normal";
  }
}
