// What the page holds for one keeper, and must not pass on to the next who logs in here.

import { computed, effect, type Signal, signal } from "@preact/signals";
import { game } from "./game";

const keeperId = computed(() => game.value?.player.id);

/** For a module's top level: a signal that goes back to `initial` when the keeper leaves. */
export function keeperSignal<Value>(initial: Value): Signal<Value> {
  const held = signal(initial);
  function forget(): void {
    held.value = initial;
  }
  effect(() => (keeperId.value ? forget : undefined));
  return held;
}

/** Runs the action after the delay, unless the keeper has left by then. */
export function keeperTimeout(action: () => void, delayMs: number): void {
  const keeper = keeperId.peek();
  setTimeout(() => keeperId.peek() === keeper && action(), delayMs);
}
