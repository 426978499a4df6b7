import type { Bird } from "../../../protocol.gen";
import { STATS } from "../../text/stats-and-roles";

type Figures = Pick<Bird, (typeof STATS)[number]["stat"]>;

/** The five stats in one line of a row, each under its name. */
export function StatFigures({ of: figures }: { of: Figures }) {
  return (
    <span class="stat-figures">
      {STATS.map(({ stat, label, Icon }) => (
        <span key={stat}>
          <span class="stat-name">{label} </span>
          <Icon aria-hidden />
          {figures[stat]}
        </span>
      ))}
    </span>
  );
}
