// Needs over time: every need in small, and the chosen one in full.

import { useComputed } from "@preact/signals";
import { useState } from "preact/hooks";
import type { LabDay, Needs as Levels, Species } from "../../../../protocol.gen";
import { Chart } from "../../../kit/charts/chart";
import type { Plot } from "../../../kit/charts/plot";
import { rules } from "../../../text/catalog";
import { needName } from "../../../text/pets";
import { decimal, timeOfDay } from "../../../text/wording";
import { DAY_MINUTES, dayAndTime } from "./player/day-replay";
import type { Playback } from "./player/playback";
import { Card } from "./results";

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
      reading: dayAndTime,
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

function LevelNow({ need, playback }: { need: string; playback: Playback }) {
  const level = useComputed(() =>
    decimal(playback.standIn.value?.pet.needs[need as keyof Levels] ?? 0, 0),
  );
  // Hidden, or a screen reader would read the radio's name again at each change.
  return <b aria-hidden>{level}</b>;
}

interface NeedsProps {
  species: Species;
  needs: LabDay["needs"];
  playback: Playback;
}

export function Needs({ species, needs, playback }: NeedsProps) {
  const [chosen, choose] = useState("satiety");
  const caption =
    "Each runs from 0 to 100, and more is better. The figures are the stand-in's, now.";
  return (
    <Card title="Needs over time" caption={caption} wide>
      <div class="lab-needs">
        <Chart
          label={`${needName(chosen)} over time`}
          plot={plotOf(species, needs, chosen)}
          playhead={playback}
        />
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
              <LevelNow need={need} playback={playback} />
              <Sparkline levels={levels} />
            </label>
          ))}
        </div>
      </div>
    </Card>
  );
}
