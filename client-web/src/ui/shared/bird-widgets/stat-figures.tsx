import type { Bird } from "../../../protocol.gen";
import { STATS, TYPE } from "../../text/stats-and-roles";

type Figures = Pick<Bird, (typeof STATS)[number]["stat"]>;

/** The five stats, and a bird's `type`, in one line of a row, each under its name. */
export function StatFigures({ of: figures, type }: { of: Figures; type?: number }) {
  const stats = STATS.map((look) => ({ ...look, figure: figures[look.stat] }));
  const shown = type === undefined ? stats : [...stats, { ...TYPE, figure: type }];
  return (
    <span class="stat-figures">
      {shown.map(({ label, Icon, figure }) => (
        <span key={label}>
          <span class="stat-name">{label} </span>
          <Icon aria-hidden />
          {figure}
        </span>
      ))}
    </span>
  );
}
