// The overview's figures, as charts.

import type { RealmOverview } from "../../../protocol.gen";
import type { Plot } from "../../../ui/kit/charts/plot";
import { decimal, gold } from "../../../ui/text/wording";

type Days = RealmOverview["days"];

const HOUR_SECONDS = 60 * 60;
const DAY_SECONDS = 24 * HOUR_SECONDS;
const FEWEST_DAYS = 14;
const LAST_RETENTION_DAY = 30;
/** Nobody is counted in halves. */
const WHOLE_STEPS = Array.from({ length: 13 }, (_, power) =>
  [1, 2, 5].map((step) => step * 10 ** power),
).flat();

const compact = new Intl.NumberFormat("en", { notation: "compact" });
const dayAndMonth = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  timeZone: "UTC",
});
const weekday = new Intl.DateTimeFormat("en-GB", { weekday: "short", timeZone: "UTC" });
const weekdayAndTime = new Intl.DateTimeFormat("en-GB", {
  weekday: "short",
  hour: "2-digit",
  minute: "2-digit",
});

const whole = (count: number): string => decimal(count, 0);

function countAxis(title: string, lines: Plot["lines"], reading = whole): Plot["y"] {
  const values = lines.flatMap((line) => line.values);
  return {
    title,
    from: Math.min(0, ...values),
    to: 1.1 * Math.max(4, ...values),
    steps: WHOLE_STEPS,
    tick: compact.format,
    reading,
  };
}

function dayAxis(days: Days): Plot["x"] {
  const date = (day: number) => dayAndMonth.format(day * DAY_SECONDS * 1000);
  const values = days.map(({ begins_at }) => begins_at / DAY_SECONDS);
  return { title: "Day, in UTC", values, steps: [2, 7, 14, 28], tick: date, reading: date };
}

/** From the realm's beginning. Today is not over and would look like a fall, so only a young realm has it. */
export function daysOnRecord(days: Days): Days {
  const first = days.findIndex((day) => day.active || day.joined || day.coins_made);
  const onRecord = first < 0 ? 0 : days.length - first;
  return onRecord > FEWEST_DAYS ? days.slice(first, -1) : days.slice(-FEWEST_DAYS);
}

/** Its times are shifted to the reader's zone, so that the ticks fall on their midnights. */
export function onlinePlot(hours: RealmOverview["hours"]): Plot {
  const shift = -60 * new Date().getTimezoneOffset();
  const lines: Plot["lines"] = [
    { label: "Most at once", values: hours.map((hour) => hour.most_online), colour: "tile" },
  ];
  const x: Plot["x"] = {
    title: "Hour, in your time",
    values: hours.map(({ begins_at }) => begins_at + shift),
    steps: [DAY_SECONDS, 2 * DAY_SECONDS],
    tick: (shifted) => weekday.format(1000 * shifted),
    reading: (shifted) => weekdayAndTime.format(1000 * (shifted - shift)),
  };
  return { x, y: countAxis("Players", lines), lines };
}

export function activesPlot(days: Days): Plot {
  const lines: Plot["lines"] = [
    { label: "Played", values: days.map((day) => day.active), colour: "tile" },
    { label: "New accounts", values: days.map((day) => day.joined), colour: "sky", dashed: true },
  ];
  return { x: dayAxis(days), y: countAxis("Players", lines), lines };
}

export function coinsPlot(days: Days): Plot {
  const lines: Plot["lines"] = [
    { label: "Made", values: days.map((day) => day.coins_made), colour: "leaf" },
    { label: "Sunk", values: days.map((day) => day.coins_sunk), colour: "tile", dashed: true },
  ];
  return { x: dayAxis(days), y: countAxis("Coins", lines, gold), lines };
}

export function retentionPlot(days: RealmOverview["retention"]): Plot {
  const shares = days.map(({ accounts, came }) => (100 * came) / accounts);
  const lines: Plot["lines"] = [{ label: "Played", values: shares, colour: "tile" }];
  return {
    x: {
      title: "Days after joining",
      values: days.map((day) => day.days_later),
      to: LAST_RETENTION_DAY,
      steps: [5, 10],
      reading: (day) => `Day ${day}`,
    },
    y: countAxis("% of accounts", lines, (share) => `${decimal(share)}%`),
    lines,
    // One point makes no line.
    marks: (shares.length === 1 ? shares : []).map((y) => ({
      label: "The next day",
      x: 1,
      y,
      shape: "dot",
    })),
  };
}
