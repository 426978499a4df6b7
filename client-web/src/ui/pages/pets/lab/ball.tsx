// The hedgehog's ball: how far it rolls and for how long, against the closed forms.

import { useSignal } from "@preact/signals";
import type { LabBall, PetItem } from "../../../../protocol.gen";
import { Chart } from "../../../kit/charts/chart";
import type { Plot } from "../../../kit/charts/plot";
import { QueryStatus } from "../../../kit/displays/query-status";
import { rules } from "../../../text/catalog";
import { measure } from "../../../text/measure";
import { ITEM_NAMES } from "../../../text/pets";
import { capitalised } from "../../../text/wording";
import { Controls, type Scenario } from "./controls";
import { type BenchProps, useExperiment } from "./experiment";
import { motionReplay } from "./player/motion-replay";
import { type Playback, usePlayback } from "./player/playback";
import { Player } from "./player/player";
import { Card, Reading, relativeError, StaleMark } from "./results";
import { timeAxis } from "./trace";

interface Roll {
  speed_m_s: number;
  rolling_resistance: number;
}

const DIALS = {
  speed_m_s: { label: "Starting speed", unit: "m/s", step: 0.1 },
  rolling_resistance: { label: "Resistance", unit: "", step: 0.01 },
};

function gardenToys(): Scenario<Roll>[] {
  return Object.entries(rules().pets.hedgehog.items).flatMap(([item, { rolling_resistance }]) => {
    const name = ITEM_NAMES[item as PetItem];
    const description = `The garden's ${name}. Twice the speed would take it four times as far.`;
    return rolling_resistance
      ? { name: capitalised(name), description, settings: { speed_m_s: 1.2, rolling_resistance } }
      : [];
  });
}

/** An axis's end. It moves in leaps, or every roll would be drawn as the same curve. */
function roomFor(value: number): number {
  return [0.1, 0.5, 2.5, 10, 25].find((end) => end > value) ?? 50;
}

function Motion({ ball, playback }: { ball: LabBall; playback: Playback }) {
  const { trace, distance, time } = ball;
  const pebbleGap = rules().pets.scene_unit_m;
  const plot: Plot = {
    x: { ...timeAxis(trace), to: roomFor(time.closed_form) },
    y: {
      title: "Metres",
      from: 0,
      to: roomFor(distance.closed_form),
      reading: (metres) => measure(metres, "m", 3),
    },
    lines: [{ label: "Position", values: trace.samples, colour: "tile" }],
    marks: [
      {
        label: "Its stop, by the closed forms",
        shape: "diamond",
        x: time.closed_form,
        y: distance.closed_form,
      },
    ],
  };
  const caption =
    `It loses the same speed each second, so the curve is a parabola. Relative errors: ` +
    `${relativeError(distance)} in the distance, and ${relativeError(time)} in the time.`;
  return (
    <div class="lab-results single">
      <dl class="lab-readings">
        <Reading
          label="Stops at"
          figure={measure(distance.simulated, "m", 3)}
          note={`formula: ${measure(distance.closed_form, "m", 3)}`}
        />
        <Reading
          label="Stops after"
          figure={measure(time.simulated, "s", 3)}
          note={`formula: ${measure(time.closed_form, "s", 3)}`}
        />
        <Reading
          label="In the garden"
          figure={measure(distance.simulated / pebbleGap, "", 1)}
          note={`pebbles, ${measure(pebbleGap, "m", 2)} apart`}
        />
      </dl>
      <Card title="The ball's position" caption={caption}>
        <Chart label="the ball's position over time" plot={plot} playhead={playback} />
      </Card>
    </div>
  );
}

export function BallBench({ isOpen }: BenchProps) {
  const toys = gardenToys();
  const settings = useSignal(toys[0]?.settings as Roll);
  const { answer, error, isStale } = useExperiment({ type: "lab.ball", ...settings.value });
  const playback = usePlayback(answer, ({ trace }) => motionReplay("hedgehog", trace));
  return (
    <div class="lab-bench">
      {isOpen && <Player playback={playback} />}
      <Controls command="lab.ball" scenarios={toys} dials={DIALS} settings={settings} />
      {answer ? <Motion ball={answer} playback={playback} /> : <QueryStatus error={error} />}
      <StaleMark isStale={isStale} />
    </div>
  );
}
