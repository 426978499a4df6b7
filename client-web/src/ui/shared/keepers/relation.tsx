// Following and blocking a keeper.

import { Star, Volume2 } from "lucide-preact";
import type { Id, Keeper } from "../../../protocol.gen";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";

export function relate(keeper: Id, relation: "none" | "follow" | "block"): Promise<boolean> {
  return act({ type: "keeper.relate", keeper, relation });
}

/** Follows the keeper, or ends whatever tie there is. */
export function FollowButton({ keeper, onChange }: { keeper: Keeper; onChange: () => void }) {
  const { id, name, relation } = keeper;
  const change = () => relate(id, relation ? "none" : "follow").then(onChange);
  if (relation === "block") {
    return (
      <Button look="quiet" Icon={Volume2} label={`Unblock ${name}`} onPress={change}>
        Unblock
      </Button>
    );
  }
  return (
    <span class="follow">
      <Button
        look="quiet"
        Icon={Star}
        label={`Follow ${name}`}
        lit={relation === "follow"}
        onPress={change}
      />
    </span>
  );
}
