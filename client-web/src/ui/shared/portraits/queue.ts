// The order in which portraits are painted: what is in view, from the top down.

import { lazyImport } from "../../../net/lazy-import";
import type { Appearance } from "../../../scene/birds/figure";
import { until } from "../../../state/delays";
import { withoutScene } from "../../../state/view";
import { isVisible } from "../../../state/visibility";

const loadStudio = lazyImport(() => import("../../../scene/birds/portrait"));

/** The pictures so far, so that a list that is shown again has them at once. */
const painted = new Map<string, string | undefined>();
let lastTurn = Promise.resolve();

export function pictureOf(appearance: Appearance): string | undefined {
  return painted.get(JSON.stringify(appearance));
}

/** Takes its turn, and gives it up if the player has moved on. */
export function paint(appearance: Appearance, isWanted: () => boolean): Promise<void> {
  lastTurn = lastTurn
    .then(() => until(() => isVisible.value))
    .then(async () => {
      const key = JSON.stringify(appearance);
      if (isWanted() && !withoutScene.value && !painted.has(key)) {
        const { portrait } = await loadStudio();
        painted.set(key, await portrait(appearance));
      }
    })
    .catch(console.warn);
  return lastTurn;
}

/** Resolves once every portrait that has been asked for is on the page. */
export async function portraitsShown(): Promise<void> {
  await lastTurn;
  await new Promise(requestAnimationFrame);
  await Promise.allSettled([...document.images].map((image) => image.decode()));
}

const waiting = new Map<Element, () => void>();

// One observer reports in the order of asking, which several would not.
const watcher = new IntersectionObserver((sightings) => {
  for (const { target } of sightings.filter((sighting) => sighting.isIntersecting)) {
    waiting.get(target)?.();
    stopWatching(target);
  }
});

export function whenInView(frame: Element, action: () => void): void {
  waiting.set(frame, action);
  watcher.observe(frame);
}

export function stopWatching(frame: Element): void {
  waiting.delete(frame);
  watcher.unobserve(frame);
}
