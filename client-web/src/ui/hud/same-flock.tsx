import { Repeat } from "lucide-preact";
import type { State } from "../../protocol.gen";
import { act } from "../act";
import { birdsOf, idsOf } from "../birds/roster";
import { Button } from "../kit/button";

/** Floats over the scene whenever birds of the usual flock are at home. */
export function SameFlockAgain({ state }: { state: State }) {
  const waiting = birdsOf(state).filter((bird) => bird.in_usual_flock && bird.status === "home");
  if (waiting.length === 0) {
    return null;
  }
  return (
    <div class="same-flock">
      <Button
        look="primary"
        Icon={Repeat}
        shortcut="F"
        onPress={() => act({ type: "flock.release", birds: idsOf(waiting) })}
      >
        Same flock again <span class="count">{waiting.length}</span>
      </Button>
    </div>
  );
}
