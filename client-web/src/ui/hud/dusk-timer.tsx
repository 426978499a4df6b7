import { secondsUntilDayChanges } from "../../state/clock";
import { useBeat } from "../kit/beat";
import { minutesAndSeconds } from "../wording";

export function DuskTimer({ words }: { words: string }) {
  useBeat();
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
