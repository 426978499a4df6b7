// Another keeper's loft, while the player visits it. The rooftop then shows it in place of their own.

import { signal } from "@preact/signals";
import type { GameEvent, LoftVisit } from "../protocol.gen";
import { dayProgress, timeScale } from "./clock";
import { catalog, type EventListener, onGameEvent } from "./game";

/** `heardAt` is performance.now() when its `day_ms` was told. */
export const visited = signal<(LoftVisit & { heardAt: number }) | undefined>(undefined);

/** From 0 at dawn to 1 at dusk, at the loft on show. Its day stands still while its keeper is out. */
export function shownDayProgress(): number {
  if (!visited.value || !catalog.value) {
    return dayProgress();
  }
  const { state, day_ms, heardAt } = visited.value;
  const elapsed = state.keeper.online ? (performance.now() - heardAt) * timeScale() : 0;
  return Math.min((day_ms + elapsed) / catalog.value.day_length_ms, 1);
}

const listeners = new Set<EventListener>();

/** Hears the live events of the loft on show. */
export function onShownEvent(listener: EventListener): void {
  listeners.add(listener);
  onGameEvent((event) => {
    if (!visited.peek()) {
      listener(event);
    }
  });
}

export function playVisitedEvents(events: GameEvent[]): void {
  for (const event of events) {
    for (const listener of listeners) {
      listener(event);
    }
  }
}
