// The macaw's learning curve, with its failures and its forgetting.

import { useSignal } from "@preact/signals";
import type { LabLearning } from "../../../../protocol.gen";
import { Chart } from "../../../kit/charts/chart";
import type { Plot } from "../../../kit/charts/plot";
import { QueryStatus } from "../../../kit/displays/query-status";
import { rules } from "../../../text/catalog";
import { counted, decimal, percent } from "../../../text/wording";
import { Controls } from "./controls";
import { type BenchProps, useExperiment } from "./experiment";
import { lessonReplay } from "./player/lesson-replay";
import { type Playback, usePlayback } from "./player/playback";
import { Player } from "./player/player";
import { Card, Reading, StaleMark } from "./results";

const FRESH = { sessions: 40, stamina: 100, hours_between: 1 };

const SCENARIOS = [
  {
    name: "A fresh pupil",
    description: "Rested, and trained every hour. Few sessions fail, and little is forgotten.",
    settings: FRESH,
  },
  {
    name: "A tired pupil",
    description: "More than half of its sessions fail, though even a failure teaches a little.",
    settings: { ...FRESH, stamina: 20 },
  },
  {
    name: "Rare lessons",
    description: "With three days between sessions, it ends up forgetting as fast as it learns.",
    settings: { ...FRESH, sessions: 80, hours_between: 72 },
  },
];

const DIALS = {
  sessions: { label: "Sessions", unit: "", step: 1 },
  stamina: { label: "Stamina", unit: "", step: 1 },
  hours_between: { label: "Time between", unit: "h", step: 1 },
};

function Curve({ learning, playback }: { learning: LabLearning; playback: Playback }) {
  const { skill, ideal, success_chance } = learning;
  const { skill_to_perform } = rules().pets;
  const ready = skill.findIndex((level) => level >= skill_to_perform);
  const plot: Plot = {
    x: {
      title: "Sessions",
      values: [...skill.keys()],
      steps: [1, 2, 5, 10, 20, 50],
      reading: (sessions) => counted(sessions, "session"),
    },
    y: { title: "Skill", from: 0, to: 100, reading: (level) => decimal(level, 1) },
    lines: [
      { label: "This bird", values: skill, colour: "tile" },
      { label: "A perfect pupil", values: ideal, colour: "ink-soft", dashed: true },
    ],
    marks:
      ready < 0 ? [] : [{ label: "Fit to be shown", shape: "dot", x: ready, y: skill[ready] ?? 0 }],
  };
  const caption =
    "A perfect pupil never fails and never forgets, and follows 100 (1 − 0.92^n). This bird's " +
    "failures are spread evenly, so the same sliders always give the same curve.";
  return (
    <div class="lab-results single">
      <dl class="lab-readings">
        <Reading label="This bird" figure={decimal(skill.at(-1) ?? 0, 1)} note="final skill" />
        <Reading label="Perfect" figure={decimal(ideal.at(-1) ?? 0, 1)} note="closed form" />
        <Reading label="Success" figure={percent(success_chance)} note="of sessions" />
        <Reading
          label={`Skill ${skill_to_perform}`}
          figure={ready < 0 ? "Not yet" : decimal(ready, 0)}
          note={ready < 0 ? "train on" : "sessions"}
        />
      </dl>
      <Card title="Learning curve" caption={caption}>
        <Chart label="skill against sessions" plot={plot} playhead={playback} />
      </Card>
    </div>
  );
}

export function LearningBench({ isOpen }: BenchProps) {
  const settings = useSignal(FRESH);
  const { answer, error, isStale } = useExperiment({ type: "lab.learning", ...settings.value });
  const playback = usePlayback(answer, lessonReplay);
  return (
    <div class="lab-bench">
      {isOpen && <Player playback={playback} />}
      <Controls command="lab.learning" scenarios={SCENARIOS} dials={DIALS} settings={settings} />
      {answer ? <Curve learning={answer} playback={playback} /> : <QueryStatus error={error} />}
      <StaleMark isStale={isStale} />
    </div>
  );
}
