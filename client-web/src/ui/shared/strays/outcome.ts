import type {
  DrawnCaughtEvent,
  RingedKeptEvent,
  RingedSentEvent,
  StrayCaughtEvent,
} from "../../../protocol.gen";
import { keeperSignal } from "../../../state/keeper";
import { isDrawnChosen } from "../../../state/street/drawn-birds";
import { openTrap } from "../../route";

type Outcome = StrayCaughtEvent | RingedKeptEvent | RingedSentEvent | DrawnCaughtEvent;

/** How the last catch ended, while the Trap's panel shows that rather than any new stray. */
export const trapOutcome = keeperSignal<Outcome | undefined>(undefined);

export function goToStray(): void {
  trapOutcome.value = undefined;
  isDrawnChosen.value = false;
  openTrap();
}
