import { Repeat } from "lucide-preact";
import type { State } from "../../protocol.gen";
import { atTrap, selectedBird } from "../../state/view";
import { act } from "../act";
import { birdsOf, idsOf, type OwnBird } from "../birds/roster";
import { Button } from "../kit/button";
import { pickedBirds } from "../outside/picking";
import { page } from "../route";

function pickerWouldRelease(flock: OwnBird[], state: State): boolean {
  const pickerShows = page.value === "outside" && !atTrap.value && !selectedBird.value;
  const picked = pickedBirds(birdsOf(state));
  return pickerShows && idsOf(picked).join() === idsOf(flock).join();
}

/** Floats over the scene whenever birds of the usual flock are at home. Hidden, it keeps its key. */
export function SameFlockAgain({ state }: { state: State }) {
  const waiting = birdsOf(state).filter((bird) => bird.in_usual_flock && bird.status === "home");
  if (waiting.length === 0) {
    return null;
  }
  const catching = atTrap.value && state.attempt !== undefined;
  const repeated = pickerWouldRelease(waiting, state);
  return (
    <div class={`same-flock ${repeated ? "repeated" : ""}`} hidden={catching}>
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
