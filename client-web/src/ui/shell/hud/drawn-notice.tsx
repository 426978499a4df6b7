import { ChevronRight } from "lucide-preact";
import type { State } from "../../../protocol.gen";
import { playingMix } from "../../../state/street";
import { drawnAtTrap, waitingBird } from "../../../state/street/drawn-birds";
import { unwatchedMix } from "../../../state/street/watched";
import { atTrap } from "../../../state/view";
import { covering } from "../../kit/panels/covered-area";
import { Portrait } from "../../shared/portraits/portrait";
import { goToDrawnBird } from "../../shared/rings/drawn-bird";
import { breedOf } from "../../text/catalog";

/** It gives its place to a stray, which will not wait as long. The stray's sheet then shows it. */
export function DrawnNotice({ state }: { state: State }) {
  const bird = drawnAtTrap.value ?? waitingBird.value;
  if (!bird || state.stray || atTrap.value) {
    return null;
  }
  // It would give away how its mix ends, and a replay has its own way to the Trap.
  if (bird.mix === unwatchedMix.value?.id || playingMix.value) {
    return null;
  }
  return (
    <button ref={covering} type="button" class="stray-notice" onClick={goToDrawnBird}>
      <Portrait of={bird} />
      <span class="row-text">
        <b>
          <bdi>{bird.keeper}</bdi>'s {breedOf(bird).name}
        </b>
        <small>
          <span class="spare">It followed your flock down.</span> Catch it!
        </small>
      </span>
      <ChevronRight aria-hidden />
    </button>
  );
}
