import { House, Repeat, Sunrise, Wind } from "lucide-preact";
import type { State } from "../../../protocol.gen";
import { dayProgress } from "../../../state/clock";
import { atTrap } from "../../../state/view";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { Countdown } from "../../kit/displays/countdown";
import { showToast } from "../../kit/displays/toasts";
import { useClockRedraw } from "../../kit/hooks/timers";
import { covering } from "../../kit/panels/covered-area";
import { openPage } from "../../route";
import { birdsOf, idsOf, isReadyToFly, type OwnBird } from "../../shared/birds/roster";
import { watchingHawk } from "../../shared/flock/hawk";
import { hasNeverFlown, pickedBirds, readyFlock } from "../../shared/flock/picking";
import { routineTime } from "../../shared/flock/routine";
import { OUTSIDE } from "../../shared/goals/places";
import { isPointedAt } from "../../shared/guide/steps";
import { lacksPerch } from "../../shared/strays/stray";
import { nameList } from "../../text/wording";

function pickerWouldRelease(flock: OwnBird[], state: State): boolean {
  const picked = pickedBirds(birdsOf(state));
  return OUTSIDE.isOpen() && idsOf(picked).join() === idsOf(flock).join();
}

function isLeftToRoutine(state: State): boolean {
  const hasFlown = birdsOf(state).some((bird) => bird.flew_today);
  return state.loft.routine === "on" && !hasFlown && dayProgress() < routineTime();
}

/** Floats over the scene whenever a flock is ready to go up. Hidden, it keeps its key. */
export function SameFlockAgain({ state }: { state: State }) {
  useClockRedraw();
  const waiting = readyFlock(state);
  if (waiting.length === 0) {
    return null;
  }
  const catching = atTrap.value && (state.attempt !== undefined || lacksPerch(state));
  const staying = birdsOf(state).filter(
    (bird) => isReadyToFly(bird) && !idsOf(waiting).includes(bird.id),
  );
  const repeated = pickerWouldRelease(waiting, state);
  const first = hasNeverFlown(state);
  const isAutomatic = !first && isLeftToRoutine(state);

  async function release(): Promise<void> {
    if (!(await act({ type: "flock.release", birds: idsOf(waiting) }))) {
      return;
    }
    if (first) {
      openPage("outside");
    } else if (staying.length > 0) {
      const text = `${nameList(staying.map(({ name }) => name))} stayed home. Pick your flock in Outside.`;
      showToast({ Icon: House, tone: "plain", text }, "routine");
    }
  }

  return (
    <section
      ref={covering}
      class={`same-flock ${repeated ? "repeated" : ""}`}
      aria-label="Ready to fly"
      hidden={catching || watchingHawk.value}
    >
      <Button
        look={isAutomatic ? "plain" : "primary"}
        Icon={isAutomatic ? Sunrise : first ? Wind : Repeat}
        label={isAutomatic ? "Send the flock out now, ahead of the routine" : undefined}
        pointed={isPointedAt("fly")}
        shortcut="F"
        onPress={release}
      >
        {isAutomatic ? (
          <>
            <span class="spare">Going out in</span> <Countdown dayChanges={routineTime()} />
          </>
        ) : (
          <span class="spare">{first ? "Let them out" : "Same flock again"}</span>
        )}{" "}
        <span class="count">
          {waiting.length}
          {staying.length > 0 && `/${waiting.length + staying.length}`}
        </span>
      </Button>
    </section>
  );
}
