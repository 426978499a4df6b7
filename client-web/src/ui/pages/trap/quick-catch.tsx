import { FastForward } from "lucide-preact";
import type { State, Stray } from "../../../protocol.gen";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { isLoftFull } from "../../shared/birds/roster";
import { isGuided } from "../../shared/guide/steps";

/** A keeper who has asked for the guide again wants to be shown the moves. */
export function offersQuickCatch(stray: Stray, state: State): boolean {
  const isCatchable = !stray.frightened && !stray.caught && !isLoftFull(state);
  return Boolean(stray.known_breed) && isCatchable && !isGuided(state);
}

/** Has the server play the attempt to its end. */
export function QuickCatch({ look }: { look: "plain" | "primary" | "quiet" }) {
  return (
    <Button
      look={look}
      Icon={FastForward}
      shortcut="Q"
      onPress={() => act({ type: "trap.autoplay" })}
    >
      Quick catch
    </Button>
  );
}
