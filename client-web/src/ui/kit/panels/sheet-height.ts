// How much of the window the sheet takes. Only a phone's can be tall.

import { signal } from "@preact/signals";

export const SHEET_HEIGHTS = ["folded", "normal", "tall"] as const;

export const sheetHeight = signal<(typeof SHEET_HEIGHTS)[number]>("normal");

export function lowerSheet(): void {
  if (sheetHeight.peek() === "tall") {
    sheetHeight.value = "normal";
  }
}

/** The shortest phones have room for a map or for a list to pick from, but not for both. */
export function raiseSheetIfCramped(): void {
  if (matchMedia("(max-height: 600px) and (orientation: portrait)").matches) {
    sheetHeight.value = "tall";
  }
}

export function unfoldSheet(): void {
  if (sheetHeight.peek() === "folded") {
    sheetHeight.value = "normal";
  }
}
