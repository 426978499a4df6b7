// The macaw's swing: its angle, and its period against the series.

import { useSignal } from "@preact/signals";
import type { LabSwing } from "../../../../protocol.gen";
import { Chart } from "../../../kit/charts/chart";
import type { Mark, Plot } from "../../../kit/charts/plot";
import { QueryStatus } from "../../../kit/displays/query-status";
import { measure } from "../../../text/measure";
import { Controls } from "./controls";
import { type BenchProps, useExperiment } from "./experiment";
import { motionReplay } from "./player/motion-replay";
import { type Playback, usePlayback } from "./player/playback";
import { Player } from "./player/player";
import { Card, Reading, relativeError, StaleMark } from "./results";
import { timeAxis } from "./trace";

const AVIARY = { length_m: 0.85, amplitude_deg: 30, damping_per_s: 0.45 };

const SCENARIOS = [
  {
    name: "In the aviary",
    description: "Your macaw's own swing, after a good push. Friction soon brings it to rest.",
    settings: AVIARY,
  },
  {
    name: "No friction",
    description: "It swings for ever, and is back at the top just when the series says.",
    settings: { ...AVIARY, damping_per_s: 0 },
  },
  {
    name: "A huge push",
    description: "A wide swing is a slow one, and here the series falls 0.4% short of the truth.",
    settings: { ...AVIARY, amplitude_deg: 90, damping_per_s: 0 },
  },
  {
    name: "A long rope",
    description: "Three metres of rope. It takes four times the length to double the period.",
    settings: { ...AVIARY, length_m: 3, damping_per_s: 0.1 },
  },
];

const DIALS = {
  amplitude_deg: { label: "Let go from", unit: "°", step: 1 },
  length_m: { label: "Length", unit: "m", step: 0.05 },
  damping_per_s: { label: "Damping", unit: "/s", step: 0.05 },
};

function Motion({ swing, playback }: { swing: LabSwing; playback: Playback }) {
  const { trace, period, small_angle_period_s } = swing;
  const x = timeAxis(trace);
  const amplitude = trace.samples[0] ?? 0;
  const periods = Math.floor((x.values.at(-1) ?? 0) / period.closed_form);
  const reach = Math.ceil((amplitude + 1) / 15) * 15;
  const plot: Plot = {
    x,
    y: { title: "Degrees", from: -reach, to: reach, reading: (angle) => measure(angle, "°", 1) },
    lines: [{ label: "Angle", values: trace.samples, colour: "tile" }],
    marks: Array.from(
      { length: periods },
      (_, i): Mark => ({
        label: "Whole periods, by the series",
        shape: "triangle",
        x: (i + 1) * period.closed_form,
        y: amplitude,
      }),
    ),
  };
  const caption =
    "The period is timed with the damping left out, as the series assumes. A damped swing " +
    "narrows, and so drifts off the marks.";
  return (
    <div class="lab-results single">
      <dl class="lab-readings">
        <Reading label="Period" figure={measure(period.simulated, "s", 4)} note="simulated" />
        <Reading label="Series" figure={measure(period.closed_form, "s", 4)} note="closed form" />
        <Reading label="Error" figure={relativeError(period)} note="relative" />
        <Reading
          label="Small angle"
          figure={measure(small_angle_period_s, "s", 4)}
          note="2π √(L/g)"
        />
      </dl>
      <Card title="The swing's angle" caption={caption}>
        <Chart label="the swing's angle over time" plot={plot} playhead={playback} />
      </Card>
    </div>
  );
}

export function SwingBench({ isOpen }: BenchProps) {
  const settings = useSignal(AVIARY);
  const { asked, answer, error, isStale } = useExperiment({ type: "lab.swing", ...settings.value });
  const playback = usePlayback(answer, ({ trace }) => motionReplay("macaw", trace, asked.length_m));
  return (
    <div class="lab-bench">
      {isOpen && <Player playback={playback} />}
      <Controls command="lab.swing" scenarios={SCENARIOS} dials={DIALS} settings={settings} />
      {answer ? <Motion swing={answer} playback={playback} /> : <QueryStatus error={error} />}
      <StaleMark isStale={isStale} />
    </div>
  );
}
