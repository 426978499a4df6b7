// The country around the town. It is drawn to suit the sites' places, and plays no part in the rules.

import { MapLayer } from "../../shared/map/board";
import { Fields, Hill, Wood } from "../../shared/map/landmarks";

const COAST =
  "M-1200 200Q-700 120-520 10-450-70-390-70Q-330-70-318-130T-250-178Q-205-178-218-222T-176-262Q-136-262-128-232T-62-232Q-30-250 10-272T120-318Q220-330 300-440T500-900";
const RIVER =
  "M1200 420Q640 200 480 232T330 215 190 180Q112 165 92 112T66 30 30-52-34-118-30-186-52-246";
const BROOK = "M-640 330Q-420 220-330 236T-200 196-90 168 20 170 104 130";
const LANES =
  "M0 0Q-30 30-29 80T-6 190 24 272 10 900M0 0Q60 4 110-14T246 60 900 20M0 0Q-70-30-117-80T-172-226M0 0Q-90 30-130 80T-194 130-900 170M0 0Q50-80 44-120T66-166 260-250 900-420M0 0Q40 70 98 117T200 290 420 900";

/** Each is x, y and its number of trees. */
const WOODS = [
  [-205, -20, 15],
  [225, -75, 15],
  [-110, 240, 12],
  [140, 235, 9],
  [-335, 90, 12],
  [345, -190, 14],
  [385, 125, 9],
  [-60, -165, 3],
  [-300, 300, 11],
  [-520, 150, 15],
  [540, -80, 17],
  [-130, 440, 17],
  [190, 420, 13],
] as const;

/** Each is x, y and a turn in degrees. */
const FIELDS = [
  [-105, 20, -14],
  [160, 50, 12],
  [30, 195, -6],
  [10, -105, 24],
  [-265, 185, 10],
  [315, -85, -18],
  [270, 255, 16],
  [195, -240, -20],
  [-420, 210, -12],
] as const;

const HILLS = [
  [305, 20],
  [345, 45],
  [390, 10],
  [-250, 78],
  [-40, 300],
  [105, 305],
  [-190, 292],
  [420, -110],
] as const;

const WAVES = [
  [-300, -270],
  [-380, -150],
  [-90, -295],
  [-410, -260],
  [-250, -305],
  [-480, -70],
  [10, -315],
  [-262, -222],
  [-120, -420],
] as const;

function Sea() {
  return (
    <>
      <path d={COAST} fill="none" stroke="#f6e6bb" stroke-width="22" />
      <path d={`${COAST}H-1200z`} fill="#9cc9d6" />
      <path d={COAST} fill="none" stroke="#cfe7e6" stroke-width="6" />
      {WAVES.map(([x, y]) => (
        <path
          key={x}
          d={`M${x} ${y}q5 5 10 0q5 5 10 0`}
          fill="none"
          stroke="#e9f5f4"
          stroke-width="2"
        />
      ))}
      <g transform="translate(-335 -215)">
        <path d="M-16 4H17L10 12H-11z" fill="var(--tile)" />
        <path d="M1-26Q14-12 14 1H1zM-2-20V1H-14z" fill="var(--paper)" />
      </g>
    </>
  );
}

export function Land() {
  return (
    <MapLayer>
      <g fill="#cfdb9c">
        <path d="M150-120C170-240 400-290 460-170S330-30 250-30 135-50 150-120z" />
        <path d="M-400 60C-370-40-230-100-170-55S-200 40-250 100-425 150-400 60z" />
        <path d="M-200 240C-150 170-70 230 10 235S190 170 215 260 100 460-60 450-250 310-200 240z" />
      </g>
      <ellipse rx="105" ry="82" fill="#ece8bf" />
      <path d="M-5-190Q20-235 80-222T140-170 70-135-5-190z" fill="#d9c6c4" opacity="0.8" />
      {FIELDS.map(([x, y, turn]) => (
        <Fields key={x} x={x} y={y} turn={turn} />
      ))}
      <g fill="none">
        <path d={RIVER} stroke="#cfe7e6" stroke-width="15" />
        <path d={BROOK} stroke="#9cc9d6" stroke-width="4" />
        <path d={LANES} stroke="#faf0d4" stroke-width="4" />
      </g>
      <Sea />
      <path d={RIVER} fill="none" stroke="#9cc9d6" stroke-width="10" />
      <path
        d="M-900 380Q-300 330-140 300T24 286 200 310 900 360"
        fill="none"
        stroke="var(--rose)"
        stroke-width="2.5"
        stroke-dasharray="10 6 1 6"
      />
      {HILLS.map(([x, y]) => (
        <Hill key={x} x={x} y={y} />
      ))}
      {WOODS.map(([x, y, trees]) => (
        <Wood key={x} x={x} y={y} trees={trees} />
      ))}
    </MapLayer>
  );
}
