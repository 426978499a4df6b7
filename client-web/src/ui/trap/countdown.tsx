import { secondsUntilDayChanges } from "../../state/clock";
import { useBeat } from "../kit/beat";
import { minutesAndSeconds } from "../wording";

/** The running time until the day has changed so many times. */
function useTimeLeft(dayChanges: number): string {
  useBeat();
  return minutesAndSeconds(secondsUntilDayChanges(dayChanges));
}

export function Countdown({ dayChanges }: { dayChanges: number }) {
  return (
    <span class="countdown" role="timer">
      {useTimeLeft(dayChanges)}
    </span>
  );
}
