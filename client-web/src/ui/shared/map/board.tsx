// A map's frame, and the two ways to put things on it.

import type { ComponentChildren } from "preact";
import { MAP_SIZE, type Point } from "./geometry";

const VIEW_BOX = `${-MAP_SIZE / 2} ${-MAP_SIZE / 2} ${MAP_SIZE} ${MAP_SIZE}`;

/** Takes the scene's place beside the panel. */
export function MapBoard({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <section class="map" aria-label={label} style={{ "--map-size": MAP_SIZE }}>
      {children}
    </section>
  );
}

/** A sheet of SVG in the map's units. */
export function MapLayer({ children }: { children: ComponentChildren }) {
  return (
    <svg class="map-layer" viewBox={VIEW_BOX} aria-hidden="true">
      {children}
    </svg>
  );
}

/** The style of a `.map-pin`: an element that stands at a point, and whose text keeps its size. */
export function pinnedAt({ x, y }: Point): Record<string, string> {
  return { "--x": x.toFixed(1), "--y": y.toFixed(1) };
}
