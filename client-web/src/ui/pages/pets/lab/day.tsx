// A make-believe pet lives for some days under a routine that the player sets.

import { useSignal } from "@preact/signals";
import type { LabBench, LabDay, LabSettings, Species } from "../../../../protocol.gen";
import { Segments } from "../../../kit/controls/choice";
import { QueryStatus } from "../../../kit/displays/query-status";
import { measure } from "../../../text/measure";
import { capitalised, decimal } from "../../../text/wording";
import { Budget } from "./budget";
import { Controls, type Dial } from "./controls";
import { type BenchProps, useExperiment } from "./experiment";
import { Metabolism } from "./metabolism";
import { Needs } from "./needs";
import { dayReplay } from "./player/day-replay";
import { usePlayback } from "./player/playback";
import { Player } from "./player/player";
import { Reading, StaleMark } from "./results";

const EXERCISE: Record<Species, Record<string, Dial>> = {
  macaw: { exercise_minutes: { label: "Flight a day", unit: "min", step: 5 } },
  hedgehog: {
    exercise_minutes: { label: "Play a day", unit: "min", step: 5 },
    trip_m: { label: "Trip a day", unit: "m", step: 100 },
  },
};

function dialsOf(species: Species): Record<string, Dial> {
  return {
    temperature_c: { label: "Temperature", unit: "°C", step: 1 },
    night_drop_c: { label: "Drop at night", unit: "°C", step: 1 },
    mass_kg: { label: "Body mass", unit: "kg", step: 0.05 },
    portions: { label: "Portions a day", unit: "", step: 1 },
    ...EXERCISE[species],
    visits: { label: "Visits a day", unit: "", step: 1 },
    days: { label: "Days", unit: "", step: 1 },
  };
}

/** A gap within this share of the day's cost is only the timing of the last meal. */
const BREAK_EVEN = 0.02;

function Balance({ day: { reserve_max_kj, budget, needs } }: { day: LabDay }) {
  const gap = Math.round(budget.spent) - Math.round(budget.eaten);
  const runsOut = budget.unmet > 0;
  const isShort = gap > BREAK_EVEN * budget.spent;
  const fullness = decimal(needs.series.satiety?.at(-1) ?? 0, 0);
  const alarm = runsOut ? "bad" : "warn";
  return (
    <>
      <Reading
        label="Eaten"
        figure={measure(budget.eaten, "kJ")}
        note={isShort ? `${measure(gap, "kJ")} short` : "enough"}
        tone={isShort ? alarm : "good"}
      />
      <Reading
        label="Reserve"
        figure={measure(reserve_max_kj, "kJ")}
        note={runsOut ? "runs out" : `ends at ${fullness}%`}
        tone={isShort || runsOut ? alarm : "plain"}
      />
    </>
  );
}

function Totals({ day }: { day: LabDay }) {
  const { bmr_kj_day, budget } = day;
  return (
    <dl class="lab-readings">
      <Reading label="Basal rate" figure={measure(bmr_kj_day, "kJ")} note="a day" />
      <Reading
        label="Spent"
        figure={measure(budget.spent, "kJ")}
        note={`${measure(budget.spent / bmr_kj_day, "×", 1)} basal`}
      />
      <Balance day={day} />
    </dl>
  );
}

function Sandbox({ species, isOpen, bench }: BenchProps & { bench: LabBench }) {
  const settings = useSignal(bench.scenarios[0]?.settings as LabSettings);
  const { asked, answer, error, isStale } = useExperiment({
    type: "lab.day",
    species,
    ...settings.value,
  });
  const playback = usePlayback(answer, (day) =>
    dayReplay(species, day, asked.mass_kg, bench.trace),
  );
  const diets = Object.fromEntries(bench.diets.map((each) => [each, capitalised(each)]));

  return (
    <div class="lab-bench">
      {isOpen && <Player playback={playback} />}
      <Controls
        command="lab.day"
        scenarios={bench.scenarios}
        dials={dialsOf(species)}
        settings={settings}
      >
        <Segments
          label="Diet"
          options={diets}
          chosen={settings.value.diet}
          onChoose={(diet) => {
            settings.value = { ...settings.value, diet };
          }}
        />
      </Controls>
      {answer ? (
        <div class="lab-results">
          <Totals day={answer} />
          <Needs species={species} needs={answer.needs} playback={playback} />
          <Metabolism
            species={species}
            settings={asked}
            metabolism={answer.metabolism}
            playback={playback}
          />
          <Budget species={species} budget={answer.budget} playback={playback} />
        </div>
      ) : (
        <QueryStatus error={error} />
      )}
      <StaleMark isStale={isStale} />
    </div>
  );
}

export function DayBench(props: BenchProps) {
  const { answer, error } = useExperiment({ type: "lab.open", species: props.species });
  return answer ? <Sandbox {...props} bench={answer} /> : <QueryStatus error={error} />;
}
