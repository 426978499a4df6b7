import { Wheat } from "lucide-preact";
import type { State } from "../../../protocol.gen";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { counted } from "../../text/wording";
import { birdsOf, isTame } from "../birds/roster";
import { isPointedAt } from "../guide/steps";

export function HandFeed({ state }: { state: State }) {
  const untamed = birdsOf(state).filter((bird) => !isTame(bird));
  const fed = state.loft.hand_fed_today;
  if (untamed.length === 0) {
    return null;
  }
  return (
    <Button
      Icon={Wheat}
      shortcut="H"
      pointed={isPointedAt("hand_feed")}
      blocked={fed}
      onPress={() => act({ type: "loft.hand_feed" })}
    >
      {fed ? "Fed for today" : `Hand-feed ${counted(untamed.length, "bird")}`}
    </Button>
  );
}
