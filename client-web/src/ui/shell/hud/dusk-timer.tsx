import { secondsUntilDayChanges } from "../../../state/clock";
import { useClockRedraw } from "../../kit/hooks/timers";
import { minutesAndSeconds } from "../../text/wording";

export function DuskTimer({ words }: { words: string }) {
  useClockRedraw();
  return (
    <>
      <small class="dusk-in" aria-hidden>
        {words}
      </small>
      <small role="timer" aria-label="Time until dusk" title="Time until dusk">
        {minutesAndSeconds(secondsUntilDayChanges(1))}
      </small>
    </>
  );
}
