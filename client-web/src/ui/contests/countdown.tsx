import { secondsUntilRealm } from "../../state/clock";
import { useBeat } from "../kit/beat";
import { counted, minutesAndSeconds } from "../wording";

const HOUR_SECONDS = 60 * 60;
const DAY_SECONDS = 24 * HOUR_SECONDS;

function span(seconds: number): string {
  if (seconds >= 2 * DAY_SECONDS) {
    return counted(Math.round(seconds / DAY_SECONDS), "day");
  }
  if (seconds >= HOUR_SECONDS) {
    const minutes = Math.floor((seconds % HOUR_SECONDS) / 60);
    return `${Math.floor(seconds / HOUR_SECONDS)}h\u00a0${minutes}m`;
  }
  return minutesAndSeconds(seconds);
}

/** The real time that is left until the realm's clock reads so. */
export function TimeUntil({ ms }: { ms: number }) {
  useBeat();
  return <span class="countdown">{span(secondsUntilRealm(ms))}</span>;
}
