import type { State } from "../../protocol.gen";
import { birdsOf } from "../birds/roster";
import { ExplainedTag } from "../kit/explained";

/** For the pages on which the flock is not watched. */
export function TrainingPaused({ state, spelledOut }: { state: State; spelledOut?: boolean }) {
  if (!birdsOf(state).some((bird) => bird.status === "outside")) {
    return null;
  }
  return (
    <ExplainedTag explanation="The flock trains only while the Loft or Outside is open.">
      {spelledOut ? "The flock does not train while you are here" : "Training paused"}
    </ExplainedTag>
  );
}
