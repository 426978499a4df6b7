// The one state object. Only the server's snapshots and patches change it.

import { signal } from "@preact/signals";
import type { Catalog, GameEvent, Patch, State } from "../protocol.gen";
import { Channel } from "./channel";

/** Undefined until the first snapshot. What a patch leaves alone keeps its identity. */
export const game = signal<State | undefined>(undefined);

export const catalog = signal<Catalog | undefined>(undefined);

/** Live events, each told after its patch is applied. */
export const gameEvents = new Channel<GameEvent>();

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** JSON Merge Patch (RFC 7396), copying only along the changed paths. */
export function merged(target: unknown, patch: unknown): unknown {
  if (!isObject(patch)) {
    return patch;
  }
  const result = isObject(target) ? { ...target } : {};
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) {
      delete result[key];
    } else {
      result[key] = merged(result[key], value);
    }
  }
  return result;
}

export function applyChange(patch: Patch | undefined, events: GameEvent[] = []): void {
  if (patch) {
    game.value = merged(game.value, patch) as State;
  }
  for (const event of events) {
    gameEvents.tell(event);
  }
}
