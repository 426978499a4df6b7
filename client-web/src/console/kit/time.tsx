// Unix times, in the reader's own zone.

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const exact = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const date = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });
const relative = new Intl.RelativeTimeFormat("en-GB");

function roughly(unixTime: number): string {
  const seconds = unixTime - Date.now() / 1000;
  const span = Math.abs(seconds);
  if (span < MINUTE) {
    return "just now";
  }
  if (span < HOUR) {
    return relative.format(Math.round(seconds / MINUTE), "minute");
  }
  if (span < 2 * DAY) {
    return relative.format(Math.round(seconds / HOUR), "hour");
  }
  if (span < 30 * DAY) {
    return relative.format(Math.round(seconds / DAY), "day");
  }
  return date.format(1000 * unixTime);
}

/** Such as "5 Jan 2027, 14:03", or with `rough`, "3 hours ago" or "in 2 days". */
export function Time({ at, rough }: { at: number; rough?: boolean }) {
  const when = new Date(1000 * at);
  return <time dateTime={when.toISOString()}>{rough ? roughly(at) : exact.format(when)}</time>;
}
