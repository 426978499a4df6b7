// Says so when the page goes straight from one keeper's loft to another's.

import { UserRound } from "lucide-preact";
import { staleRequests } from "../../../net/session";
import type { Player } from "../../../protocol.gen";
import { game } from "../../../state/game";
import { showToast } from "../../kit/displays/toasts";
import { isolated } from "../../text/wording";

function announce({ name }: Player, hasRefused: boolean): void {
  const outcome = hasRefused ? " What you asked for was not done." : "";
  const text = `This browser is now logged in as ${isolated(name)}, so this is their loft.${outcome}`;
  showToast({ Icon: UserRound, tone: "warn", text }, "login");
}

export function announceChangesOfLogin(): void {
  let shown: Player | undefined;
  let refusedFor: Player["id"] | undefined;
  staleRequests.listen(() => {
    refusedFor = shown?.id;
  });
  game.subscribe((state) => {
    if (state && shown && state.player.id !== shown.id) {
      const hasRefused = refusedFor === shown.id;
      refusedFor = undefined;
      // After the last keeper's toasts have been cleared.
      queueMicrotask(() => announce(state.player, hasRefused));
    }
    shown = state?.player;
  });
}
