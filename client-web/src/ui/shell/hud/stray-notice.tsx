import { ChevronRight } from "lucide-preact";
import type { State, Stray } from "../../../protocol.gen";
import { isOwnLost } from "../../../state/stray";
import { atTrap } from "../../../state/view";
import { sentence } from "../../kit/displays/message";
import { covering } from "../../kit/panels/covered-area";
import { isPointedAt } from "../../shared/guide/steps";
import { appearanceOf, Portrait } from "../../shared/portraits/portrait";
import { Departure } from "../../shared/strays/departure";
import { goToStray, trapOutcome } from "../../shared/strays/outcome";
import { lacksPerch, strayKind } from "../../shared/strays/stray";

function plight({ frightened, name, ringed_keeper, caught }: Stray, state: State): string {
  if (ringed_keeper) {
    return caught ? "Keep it, or send it home?" : "Another keeper's lost bird!";
  }
  if (lacksPerch(state)) {
    return "No free perch: make room before you fly.";
  }
  if (frightened) {
    return "Frightened for today.";
  }
  return name ? "Your lost bird." : "A stray to catch!";
}

export function StrayNotice({ state }: { state: State }) {
  const { stray } = state;
  const isBehindCatch = trapOutcome.value && trapOutcome.value.bird in state.birds;
  if (!stray || (atTrap.value && !isBehindCatch)) {
    return null;
  }
  return (
    <button
      ref={covering}
      type="button"
      class={`stray-notice ${stray.frightened ? "frightened" : ""}`}
      data-pointed={isPointedAt("stray") || undefined}
      aria-keyshortcuts="T"
      onClick={goToStray}
    >
      <Portrait of={appearanceOf(stray)} />
      <span class="row-text">
        <b>{isOwnLost(stray) ? sentence("", stray.name, " is back!") : strayKind(stray)}</b>
        <small>
          <span class="spare">{plight(stray, state)}</span>{" "}
          {/* A screen reader would say the button's name anew each second. */}
          <span class="departure" aria-hidden>
            <Departure stray={stray} state={state} />
          </span>
        </small>
      </span>
      <ChevronRight aria-hidden />
    </button>
  );
}
