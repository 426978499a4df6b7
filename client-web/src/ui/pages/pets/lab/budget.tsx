import { useComputed } from "@preact/signals";
import type { LabDay, Species, Task } from "../../../../protocol.gen";
import { Bar } from "../../../kit/displays/meter";
import { measure } from "../../../text/measure";
import { apportioned, capitalised } from "../../../text/wording";
import type { Playback } from "./player/playback";
import { Card } from "./results";

interface CostProps {
  label: string;
  kj: number;
  max: number;
  isNow: boolean;
  colour: "gold" | "sky" | "leaf";
}

function Cost({ label, kj, max, isNow, colour }: CostProps) {
  return (
    <div class={isNow ? "now" : undefined}>
      <dt>{label}</dt>
      <dd>
        <Bar value={kj} max={max} colour={colour} />
        <b>{measure(kj, "kJ")}</b>
      </dd>
    </div>
  );
}

/** What a slider asks for has its own row, apart from what the pet does of it by itself. */
const SLIDERS: Record<Species, Record<string, [asked: string, own: string]>> = {
  macaw: { flying: ["Flight a day", "Own flying"] },
  hedgehog: { play: ["Play a day", "Own play"], collecting: ["Trip a day", "Own snuffling"] },
};

type Row = Omit<CostProps, "max" | "isNow">;

/** The label of the row that a task is charged to. */
function rowOf(species: Species, { activity, with_keeper }: Task): string {
  return SLIDERS[species][activity]?.[with_keeper ? 0 : 1] ?? capitalised(activity);
}

/** In whole kJ, which add up to the day's. */
export function budgetRows(species: Species, budget: LabDay["budget"]): Row[] {
  const activities = Object.entries(budget.activities).flatMap(([activity, kj]): Row[] => {
    const [asked, own] = SLIDERS[species][activity] ?? [];
    const askedKj = budget.routine[activity] ?? 0;
    return asked && own
      ? [
          { label: asked, kj: askedKj, colour: "leaf" },
          { label: own, kj: kj - askedKj, colour: "gold" },
        ]
      : [{ label: capitalised(activity), kj, colour: "gold" }];
  });
  const walking: Row = { label: "Walking", kj: budget.walking, colour: "leaf" };
  const cold: Row = { label: "Keeping warm", kj: budget.cold, colour: "sky" };
  const rows = [...[...activities, walking].filter(({ kj }) => kj > 0), cold];
  const rounded = apportioned(
    rows.map(({ kj }) => kj),
    Math.round(budget.spent),
  );
  return rows.map((row, index) => ({ ...row, kj: rounded[index] ?? 0 }));
}

interface BudgetProps {
  species: Species;
  budget: LabDay["budget"];
  playback: Playback;
}

export function Budget({ species, budget, playback }: BudgetProps) {
  const now = useComputed(() => {
    const task = playback.standIn.value?.pet.task;
    return task && rowOf(species, task);
  }).value;
  const rows = budgetRows(species, budget);
  const max = Math.max(...rows.map(({ kj }) => kj));
  const caption =
    `Where the ${measure(budget.spent, "kJ")} of an average day go. ` +
    "An “own” row is what it does by itself, beside what you set.";
  return (
    <Card title="Energy budget" caption={caption}>
      <dl class="lab-budget">
        {rows.map((row) => (
          <Cost key={row.label} {...row} max={max} isNow={row.label === now} />
        ))}
      </dl>
    </Card>
  );
}
