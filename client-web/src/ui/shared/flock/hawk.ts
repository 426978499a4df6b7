// The hawk's attack, from the alarm until its outcome is told.

import { computed } from "@preact/signals";
import type { HawkEvent, State } from "../../../protocol.gen";
import { keeperSignal } from "../../../state/keeper";
import { withoutScene } from "../../../state/view";
import { visited } from "../../../state/visit";
import { pagePet } from "../../route";

export const pendingHawk = keeperSignal<{ event: HawkEvent; birds: State["birds"] } | undefined>(
  undefined,
);

/** The state already has the flock at home, so what would give the ending away waits. */
export const watchingHawk = computed(
  () => pendingHawk.value !== undefined && !withoutScene.value && !pagePet.value && !visited.value,
);
