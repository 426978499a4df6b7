// Tells the camera how much of the window the panels hide.

import { covered } from "../../../state/view";

/** A panel at the side that is folded down to its title hides too little to matter. */
const LEAST_HEIGHT = 100;

/** What stands on a phone's sheet. Toasts soon pass, so the camera does not move for them. */
const ON_THE_SHEET = ".hint, .tip, .stray-notice, .contest-notice, .same-flock";

function coverOf(sheet: HTMLElement): { right: number; bottom: number } {
  const spansTheWindow = sheet.offsetLeft < innerWidth / 3;
  if (spansTheWindow) {
    const tops = [sheet, ...document.querySelectorAll<HTMLElement>(ON_THE_SHEET)]
      .filter((panel) => panel.offsetParent === sheet.offsetParent)
      .map((panel) => panel.offsetTop);
    return { right: 0, bottom: innerHeight - Math.min(...tops) };
  }
  const right = sheet.offsetHeight < LEAST_HEIGHT ? 0 : innerWidth - sheet.offsetLeft;
  return { right, bottom: 0 };
}

const observer = new ResizeObserver(() => {
  const sheet = document.querySelector<HTMLElement>(".sheet, .welcome");
  if (sheet) {
    covered.value = coverOf(sheet);
  }
});

/** The `ref` of the sheet or the welcome, and of each thing that may stand on it. */
export function covering(panel: HTMLElement | null): (() => void) | undefined {
  if (!panel) {
    return undefined;
  }
  observer.observe(panel);
  observer.observe(document.body);
  return () => {
    observer.unobserve(panel);
    // Observed afresh, the body is reported once more, when the panel has gone.
    observer.unobserve(document.body);
    observer.observe(document.body);
  };
}
