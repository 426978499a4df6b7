// The morning routine: its switch, and what is said of it. The server runs it.

import { Pause, Play, Sunrise } from "lucide-preact";
import type { State } from "../../../protocol.gen";
import { dayProgress } from "../../../state/clock";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import type { Message } from "../../kit/displays/message";
import { Note } from "../../kit/displays/note";
import { showToast } from "../../kit/displays/toasts";
import { useClockRedraw } from "../../kit/hooks/timers";
import { rules } from "../../text/catalog";

const EXPLAINED_MS = 9000;

const SWITCHED = {
  on: "While you are here, your usual flock goes out each morning and shy birds are hand-fed. The hawk may still come.",
  off: "The morning routine is off. Birds fly only when you send them.",
};

export const ROUTINE_PAUSED: Message = {
  Icon: Pause,
  tone: "warn",
  text: (
    <>
      The morning routine is paused. Resume it in <a href="#/outside">Outside</a>.
    </>
  ),
};

/** The part of a day after which the morning routine acts. */
export function routineTime(): number {
  return rules().tick_length_ms / rules().day_length_ms;
}

export async function setRoutine(on: boolean): Promise<void> {
  if (await act({ type: "routine.set", on })) {
    const text = on ? SWITCHED.on : SWITCHED.off;
    showToast({ Icon: Sunrise, tone: on ? "good" : "plain", text }, "routine-set", EXPLAINED_MS);
  }
}

export function RoutineSwitch({ state: { loft } }: { state: State }) {
  const isOn = loft.routine !== undefined;
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={isOn}
      onClick={() => setRoutine(!isOn)}
    >
      Morning routine
    </button>
  );
}

/** For the report of an absence, during which the routine does nothing. */
export function RoutineMissed({ state: { loft } }: { state: State }) {
  useClockRedraw();
  return loft.routine === "on" && dayProgress() >= routineTime() ? (
    <Note Icon={Sunrise}>
      The morning routine starts again tomorrow. Today the birds wait for your word.
    </Note>
  ) : null;
}

export function RoutinePause({ state: { loft } }: { state: State }) {
  return loft.routine === "paused" ? (
    <Note Icon={Pause} tone="warn">
      <p>The hawk took a bird, so the morning routine waits for your word.</p>
      <Button Icon={Play} onPress={() => setRoutine(true)}>
        Resume the routine
      </Button>
    </Note>
  ) : null;
}
