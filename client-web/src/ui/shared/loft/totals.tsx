import { Award, Bird, Crown, Trophy } from "lucide-preact";
import type { PublicLoft } from "../../../protocol.gen";
import { rosettesOf } from "../birds/roster";

type Counted =
  "derby_cups" | "race_wins" | `${"first" | "second" | "third"}_rosettes` | "strays_caught";

export function LoftTotals({ loft }: { loft: Pick<PublicLoft["loft"], Counted> }) {
  const { derby_cups, race_wins, strays_caught } = loft;
  const honours = [
    ...(derby_cups ? [{ label: "Derby cups", Icon: Crown, count: derby_cups }] : []),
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
