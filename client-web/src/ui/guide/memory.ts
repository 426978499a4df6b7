// What this browser remembers of the advice that each keeper has had.

import type { Id } from "../../protocol.gen";
import { preference } from "../../state/preferences";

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

const memory = preference("advice", (stored): Memory => ({ ...(stored as Memory) }));

function store(change: Memory): void {
  memory.value = { ...memory.peek(), ...change };
}

export function memoryOf(keeper: Id): KeeperMemory {
  return { ...NEWCOMER, ...memory.value.keepers?.[keeper] };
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
