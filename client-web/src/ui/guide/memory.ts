// What this browser remembers of the advice that each keeper has had.

import { signal } from "@preact/signals";
import type { Id } from "../../protocol.gen";

const STORAGE_KEY = "loftkeeper.advice";

interface KeeperMemory {
  /** The guide runs until the keeper has caught so many strays. */
  guidedUntil: number;
  tipsSeen: string[];
}

interface Memory {
  tipsOff?: boolean;
  keepers?: Record<Id, KeeperMemory>;
}

const NEWCOMER: KeeperMemory = { guidedUntil: 1, tipsSeen: [] };

function load(): Memory {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
  } catch {
    return {}; // The browser forbids storage.
  }
}

const memory = signal(load());

function store(change: Memory): void {
  memory.value = { ...memory.peek(), ...change };
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(memory.peek()));
  } catch {
    // The memory then lasts as long as the page.
  }
}

// Another tab has stored something.
addEventListener("storage", () => {
  memory.value = load();
});

export function memoryOf(keeper: Id): KeeperMemory {
  return memory.value.keepers?.[keeper] ?? NEWCOMER;
}

export function remember(keeper: Id, change: Partial<KeeperMemory>): void {
  store({ keepers: { ...memory.peek().keepers, [keeper]: { ...memoryOf(keeper), ...change } } });
}

export function tipsWanted(): boolean {
  return !memory.value.tipsOff;
}

export function wantTips(wanted: boolean): void {
  store({ tipsOff: !wanted });
}
