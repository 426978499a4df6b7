import { Award, Bird, Trophy } from "lucide-preact";
import type { PublicLoft } from "../../../protocol.gen";
import { rosettesOf } from "../birds/roster";

type Counted = "race_wins" | `${"first" | "second" | "third"}_rosettes` | "strays_caught";

export function LoftTotals({ loft }: { loft: Pick<PublicLoft["loft"], Counted> }) {
  const { race_wins, strays_caught } = loft;
  const honours = [
    { label: "Race wins", Icon: Trophy, count: race_wins },
    { label: "Rosettes", Icon: Award, count: rosettesOf(loft) },
    { label: "Strays caught", Icon: Bird, count: strays_caught },
  ];
  return (
    <ul class="loft-honours" aria-label="Honours">
      {honours.map(({ label, Icon, count }) => (
        <li key={label} class={`tile ${count > 0 ? "tone-warn" : ""}`}>
          <b>
            <Icon aria-hidden /> {count}
          </b>
          {label}
        </li>
      ))}
    </ul>
  );
}
