// Another keeper's loft, while the player visits it. The rooftop then shows it in place of their own.

import { signal } from "@preact/signals";
import type { GameEvent, LoftVisit } from "../protocol.gen";
import { Channel } from "./channel";
import { dayProgress, timeScale } from "./clock";
import { catalog, gameEvents } from "./game";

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

/** The live events of the loft on show: the visited one, or else the player's own. */
export const shownEvents = new Channel<GameEvent>();

gameEvents.listen((event) => {
  if (!visited.peek()) {
    shownEvents.tell(event);
  }
});
