// The grip that lies under a phone's sheet's title: drag it up or down, or press it.

import { useRef } from "preact/hooks";
import { SHEET_HEIGHTS, sheetHeight } from "./sheet-height";

/** A finger that moves less than this has tapped. */
const LEAST_DRAG_PIXELS = 12;
/** A drag across this share of the window passes the middle stop. */
const LONG_DRAG = 0.45;

interface Grip {
  sheet: HTMLElement;
  startY: number;
  startHeight: number;
  hasMoved: boolean;
}

function settle(risePixels: number): void {
  const stops = Math.abs(risePixels) > innerHeight * LONG_DRAG ? 2 : 1;
  const wanted = SHEET_HEIGHTS.indexOf(sheetHeight.value) + Math.sign(risePixels) * stops;
  sheetHeight.value = SHEET_HEIGHTS[wanted] ?? (risePixels > 0 ? "tall" : "folded");
}

export function SheetHandle() {
  const grip = useRef<Grip>();

  function take({ currentTarget, clientY, pointerId }: PointerEvent): void {
    const handle = currentTarget as HTMLElement;
    const sheet = handle.closest(".sheet") as HTMLElement;
    handle.setPointerCapture(pointerId);
    grip.current = { sheet, startY: clientY, startHeight: sheet.offsetHeight, hasMoved: false };
  }

  function drag({ currentTarget, clientY, pointerId }: PointerEvent): void {
    const held = grip.current;
    if (!held || !(currentTarget as HTMLElement).hasPointerCapture(pointerId)) {
      return;
    }
    const rise = held.startY - clientY;
    held.hasMoved ||= Math.abs(rise) >= LEAST_DRAG_PIXELS;
    if (held.hasMoved) {
      held.sheet.style.setProperty("--dragged", `${held.startHeight + rise}px`);
    }
  }

  function letGo({ type, clientY }: PointerEvent): void {
    const held = grip.current;
    held?.sheet.style.removeProperty("--dragged");
    if (type === "pointerup" && held && Math.abs(held.startY - clientY) >= LEAST_DRAG_PIXELS) {
      settle(held.startY - clientY);
    }
  }

  // A mouse's drag ends in a click too. A key's click has no `detail`.
  function press({ detail }: MouseEvent): void {
    if (detail === 0 || !grip.current?.hasMoved) {
      sheetHeight.value = sheetHeight.value === "normal" ? "tall" : "normal";
    }
    grip.current = undefined;
  }

  return (
    <button
      type="button"
      class="handle"
      aria-label="Tall panel"
      aria-pressed={sheetHeight.value === "tall"}
      onPointerDown={take}
      onPointerMove={drag}
      onPointerUp={letGo}
      onPointerCancel={letGo}
      onClick={press}
    />
  );
}
