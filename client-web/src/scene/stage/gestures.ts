// Tells taps from drags and pinches on the canvas, and gives the camera its keys.

import { Vector2 } from "three";

interface Gestures {
  /** These two take a point from -1 to 1 across the canvas, with Y up. */
  tap(point: Vector2): void;
  hover(point: Vector2): void;
  /** In CSS pixels. */
  drag(right: number, down: number): void;
  /** Above 1 moves away. */
  zoom(factor: number): void;
}

const TAP_SLOP_PIXELS = 8;
const ZOOM_PER_WHEEL_PIXEL = 0.001;
const PIXELS_PER_KEY = 30;
const ZOOM_PER_KEY = 1.15;

const KEYS: Record<string, (gestures: Gestures) => void> = {
  ArrowLeft: (gestures) => gestures.drag(PIXELS_PER_KEY, 0),
  ArrowRight: (gestures) => gestures.drag(-PIXELS_PER_KEY, 0),
  ArrowUp: (gestures) => gestures.drag(0, PIXELS_PER_KEY),
  ArrowDown: (gestures) => gestures.drag(0, -PIXELS_PER_KEY),
  PageUp: (gestures) => gestures.zoom(1 / ZOOM_PER_KEY),
  PageDown: (gestures) => gestures.zoom(ZOOM_PER_KEY),
};

export function listenForGestures(canvas: HTMLCanvasElement, gestures: Gestures): void {
  const pointers = new Map<number, Vector2>();
  let travelled = 0;

  function pointOf(event: PointerEvent): Vector2 {
    const x = event.offsetX / canvas.clientWidth;
    const y = event.offsetY / canvas.clientHeight;
    return new Vector2(2 * x - 1, 1 - 2 * y);
  }

  function move(event: PointerEvent): void {
    const before = pointers.get(event.pointerId);
    if (!before) {
      gestures.hover(pointOf(event));
      return;
    }
    const now = new Vector2(event.clientX, event.clientY);
    const other = [...pointers.values()].find((pointer) => pointer !== before);
    travelled += now.distanceTo(before);
    if (other) {
      gestures.zoom(before.distanceTo(other) / Math.max(now.distanceTo(other), 1));
    } else {
      gestures.drag(now.x - before.x, now.y - before.y);
    }
    before.copy(now);
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    gestures.zoom(Math.exp(event.deltaY * ZOOM_PER_WHEEL_PIXEL));
  }

  canvas.tabIndex = 0;
  canvas.addEventListener("keydown", ({ key }) => KEYS[key]?.(gestures));
  canvas.style.touchAction = "none";
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    travelled = pointers.size === 0 ? 0 : Number.POSITIVE_INFINITY;
    pointers.set(event.pointerId, new Vector2(event.clientX, event.clientY));
  });
  canvas.addEventListener("pointermove", move);
  canvas.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && travelled < TAP_SLOP_PIXELS) {
      gestures.tap(pointOf(event));
    }
  });
  canvas.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("wheel", wheel, { passive: false });
}
