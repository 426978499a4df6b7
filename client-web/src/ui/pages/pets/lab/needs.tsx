// Needs over time: every need in small, and the chosen one in full.

import { useState } from "preact/hooks";
import type { LabDay, Species } from "../../../../protocol.gen";
import { Chart } from "../../../kit/charts/chart";
import type { Plot } from "../../../kit/charts/plot";
import { rules } from "../../../text/catalog";
import { needName } from "../../../text/pets";
import { decimal, timeOfDay } from "../../../text/wording";
import { Card } from "./results";

const DAY_MINUTES = 24 * 60;

function clockTime(minute: number): string {
  return timeOfDay(minute % DAY_MINUTES);
}

function Sparkline({ levels }: { levels: number[] }) {
  const end = levels.length - 1;
  const points = levels.map((level, i) => `${i},${100 - level}`).join(" ");
  return (
    <svg viewBox={`0 -4 ${end} 104`} preserveAspectRatio="none" aria-hidden="true">
      <polygon points={`0,100 ${points} ${end},100`} />
      <polyline points={points} />
    </svg>
  );
}

function plotOf(species: Species, needs: LabDay["needs"], chosen: string): Plot {
  const { bedtime_minute, waking_minute } = rules().pets[species];
  const levels = needs.series[chosen] ?? [];
  const minutes = levels.map((_, i) => needs.start_minute + i * needs.interval_minutes);
  const nights = Math.floor((minutes.at(-1) ?? 0) / DAY_MINUTES);
  return {
    x: {
      title: "Its clock",
      values: minutes,
      steps: [180, 360, 720, DAY_MINUTES],
      tick: clockTime,
      reading: (minute) => `Day ${Math.floor(minute / DAY_MINUTES) + 1}, ${clockTime(minute)}`,
    },
    y: { title: "Level", from: 0, to: 102, steps: [25, 50], reading: (level) => decimal(level, 0) },
    lines: [{ label: needName(chosen), values: levels, colour: "tile" }],
    zones: {
      label: "Asleep",
      spans: Array.from({ length: nights }, (_, night) => [
        night * DAY_MINUTES + bedtime_minute,
        (night + 1) * DAY_MINUTES + waking_minute,
      ]),
    },
  };
}

export function Needs({ species, needs }: { species: Species; needs: LabDay["needs"] }) {
  const [chosen, choose] = useState("satiety");
  const caption = "Each runs from 0 to 100, and more is better. The figures are where they end up.";
  return (
    <Card title="Needs over time" caption={caption} wide>
      <div class="lab-needs">
        <Chart label={`${needName(chosen)} over time`} plot={plotOf(species, needs, chosen)} />
        <div class="lab-sparklines" role="radiogroup" aria-label="Need to chart">
          {Object.entries(needs.series).map(([need, levels]) => (
            <label key={need}>
              <input
                type="radio"
                name="need"
                checked={need === chosen}
                onChange={() => choose(need)}
              />
              <span>{needName(need)}</span>
              <b>{decimal(levels.at(-1) ?? 0, 0)}</b>
              <Sparkline levels={levels} />
            </label>
          ))}
        </div>
      </div>
    </Card>
  );
}
