import type { State } from "../../../protocol.gen";
import { rules } from "../../text/catalog";
import { birdsOf, isTame } from "../birds/roster";

/** The loft has bred a bird that is ready for the Derby. */
export function hasDerbyBird(state: State): boolean {
  const bornBy = state.loft.day - rules().career.contest_age_days;
  return birdsOf(state).some(
    (bird) =>
      bird.breeder === state.player.id &&
      bird.status !== "lost" &&
      bird.hatched_on_day <= bornBy &&
      isTame(bird),
  );
}
