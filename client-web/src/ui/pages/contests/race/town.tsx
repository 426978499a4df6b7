// The town at the end of a race, drawn large enough to tell its lofts apart.

import { GOLDEN_ANGLE, type Point, polar } from "../../../shared/map/geometry";
import { House } from "../../../shared/map/landmarks";
import { Town } from "../../../shared/map/town";
import { TOWN_RADIUS } from "./layout";

const HOUSES = 46;
const ROOFS = ["#d9805a", "#8d93a8", "#bf4e2b", "#d9a06a"];
const STREETS = [10, 75, 130, 195, 250, 310];

const PLOTS = Array.from({ length: HOUSES }, (_, plot) => ({
  plot,
  ...polar(13.4 * Math.sqrt(plot + 7), GOLDEN_ANGLE * plot),
})).sort((one, other) => one.y - other.y);

export function HomeTown({ at }: { at: Point }) {
  return (
    <g transform={`translate(${at.x} ${at.y})`}>
      <circle r={TOWN_RADIUS + 5} fill="#bccb88" />
      <circle r={TOWN_RADIUS} fill="#efe4c0" />
      <g fill="none" stroke="#fff9ee" stroke-width="5">
        <circle r={0.62 * TOWN_RADIUS} />
        {STREETS.map((bearing) => (
          <path key={bearing} d={`M0 0q12-50 0-${TOWN_RADIUS}`} transform={`rotate(${bearing})`} />
        ))}
      </g>
      <g class="drawing" opacity="0.5">
        {PLOTS.map(({ plot, x, y }) => (
          <g key={plot} transform={`translate(${x} ${y}) scale(0.5)`}>
            <House x={0} y={0} roof={ROOFS[plot % ROOFS.length] as string} />
          </g>
        ))}
        <g transform="scale(0.55)">
          <Town />
        </g>
      </g>
    </g>
  );
}
