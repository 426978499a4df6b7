// What this browser remembers of the advice that each keeper has had.

import { signal } from "@preact/signals";
import type { Id } from "../../protocol.gen";
import { recalled, remember } from "../../state/preferences";

const NAME = "advice";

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
  return JSON.parse(recalled(NAME) ?? "{}");
}

const memory = signal(load());

function store(change: Memory): void {
  memory.value = { ...memory.peek(), ...change };
  remember(NAME, JSON.stringify(memory.peek()));
}

// Another tab has stored something.
addEventListener("storage", () => {
  memory.value = load();
});

export function memoryOf(keeper: Id): KeeperMemory {
  return memory.value.keepers?.[keeper] ?? NEWCOMER;
}

export function rememberOf(keeper: Id, change: Partial<KeeperMemory>): void {
  store({ keepers: { ...memory.peek().keepers, [keeper]: { ...memoryOf(keeper), ...change } } });
}

export function tipsWanted(): boolean {
  return !memory.value.tipsOff;
}

export function wantTips(wanted: boolean): void {
  store({ tipsOff: !wanted });
}
