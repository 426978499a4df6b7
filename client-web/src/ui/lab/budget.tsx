import type { LabDay } from "../../protocol.gen";
import { Bar } from "../kit/meter";
import { capitalised } from "../wording";
import { measure } from "./figures";
import { Card } from "./results";

interface CostProps {
  label: string;
  kj: number;
  max: number;
  colour: "gold" | "sky" | "leaf";
}

function Cost({ label, kj, max, colour }: CostProps) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        <Bar value={kj} max={max} colour={colour} />
        <b>{measure(kj, "kJ")}</b>
      </dd>
    </div>
  );
}

export function Budget({ budget }: { budget: LabDay["budget"] }) {
  const activities = Object.entries(budget.activities);
  const max = Math.max(budget.cold, ...Object.values(budget.activities));
  const caption = `Where the ${measure(budget.spent, "kJ")} of an average day go.`;
  return (
    <Card title="Energy budget" caption={caption}>
      <dl class="lab-budget">
        {activities.map(([activity, kj]) => (
          <Cost key={activity} label={capitalised(activity)} kj={kj} max={max} colour="gold" />
        ))}
        {budget.walking > 0 && <Cost label="Walking" kj={budget.walking} max={max} colour="leaf" />}
        <Cost label="Keeping warm" kj={budget.cold} max={max} colour="sky" />
      </dl>
    </Card>
  );
}
