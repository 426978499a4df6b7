import type { RingedKeptEvent, RingedSentEvent, StrayCaughtEvent } from "../../../protocol.gen";
import { keeperSignal } from "../../../state/keeper";
import { openTrap } from "../../route";

type Outcome = StrayCaughtEvent | RingedKeptEvent | RingedSentEvent;

/** How the last catch ended, while the Trap's panel shows that rather than any new stray. */
export const trapOutcome = keeperSignal<Outcome | undefined>(undefined);

export function goToStray(): void {
  trapOutcome.value = undefined;
  openTrap();
}
