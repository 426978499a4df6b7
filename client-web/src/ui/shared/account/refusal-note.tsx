import { Hourglass, UserRound } from "lucide-preact";
import type { Player, Refusal } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { Note } from "../../kit/displays/note";
import { useToggle } from "../../kit/hooks/toggle";
import { AccountDialog } from "./dialog";

/** Why the player may only look on. A guest can put that right on the spot. */
export function RefusalNote({ refusal, player }: { refusal: Refusal; player: Player }) {
  const [claiming, toggle] = useToggle();
  const canClaim = player.guest && refusal.code === "guest";

  return (
    <Note Icon={canClaim ? UserRound : Hourglass} tone="warn">
      <p>{refusal.message}</p>
      {canClaim && <Button onPress={toggle}>Claim your loft</Button>}
      {claiming && player.guest && <AccountDialog player={player} onClose={toggle} />}
    </Note>
  );
}
