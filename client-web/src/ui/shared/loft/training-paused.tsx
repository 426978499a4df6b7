import type { State } from "../../../protocol.gen";
import { ExplainedTag } from "../../kit/displays/explained";
import { birdsOf } from "../birds/roster";
import { isGuided } from "../guide/steps";

/** For the pages on which the flock is not watched, but not while the guide sends a keeper there. */
export function TrainingPaused({ state }: { state: State }) {
  if (isGuided(state) || !birdsOf(state).some((bird) => bird.status === "outside")) {
    return null;
  }
  return (
    <ExplainedTag
      look="training-paused"
      explanation="The flock lures on any page, but trains only while the Loft or Outside is open."
    >
      <span>Your flock does not</span> <span>train on this page</span>
    </ExplainedTag>
  );
}
