// The real time that is left, by the loft's day or by the realm's clock.

import { secondsUntilDayChanges, secondsUntilRealm } from "../../../state/clock";
import { minutesAndSeconds, timeSpan } from "../../text/wording";
import { useClockRedraw } from "../hooks/timers";

/** Until the day has changed so many times. */
export function Countdown({ dayChanges }: { dayChanges: number }) {
  useClockRedraw();
  return (
    <span class="countdown" role="timer">
      {minutesAndSeconds(secondsUntilDayChanges(dayChanges))}
    </span>
  );
}

/** Until the realm's clock reads so. */
export function TimeUntil({ ms }: { ms: number }) {
  useClockRedraw();
  return <span class="countdown">{timeSpan(secondsUntilRealm(ms))}</span>;
}
