import type { State } from "../../protocol.gen";
import { birdsOf } from "../birds/roster";

/** For the pages on which the flock is not watched. */
export function TrainingPaused({ state }: { state: State }) {
  if (birdsOf(state).every((bird) => bird.status === "home")) {
    return null;
  }
  return (
    <span class="tag" title="The flock trains only while the Loft or Outside is open">
      Training paused
    </span>
  );
}
