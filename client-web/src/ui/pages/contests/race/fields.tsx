// The fine grain of a race's country, for when the view closes in: hedged fields, sheep and hay.

import { useId } from "preact/hooks";

const TILE = { width: 150, height: 120 };
const FIELDS = [
  ["M0 0H46L50 36 0 40z", "#d3dd9f"],
  ["M46 0H104L98 30 50 36z", "#ebe0a4"],
  ["M104 0H150V40L112 46 98 30z", "#c9d897"],
  ["M0 40 50 36 42 78 0 84z", "#e6d6a8"],
  ["M50 36 98 30 112 46 102 86 42 78z", "#cbdb9b"],
  ["M112 46 150 40V84L102 86z", "#e2e5ae"],
  ["M0 84 42 78 46 120H0z", "#c6d694"],
  ["M42 78 102 86 104 120H46z", "#dde2a6"],
  ["M102 86 150 84V120H104z", "#eddda0"],
] as const;
const FURROWS =
  "M6 47 43 44M6 54 42 51M6 61 40 58M6 68 39 65M6 75 37 72M111 92V115M119 92V115M127 92V115M135 91V115M143 91V115";
// Each of these is a row of dots, drawn by its round caps.
const SHEEP = "M64 50h1.2M72 58h1.2M83 47h1.2M88 66h1.2M62 67h1.2M79 72h1.2";
const HAY = "M60 12h0M72 20h0M84 10h0M90 21h0";
const BUSHES = "M50 36h0M46 33h0M102 86h0M107 85h0M112 46h0M20 82h0M128 44h0M48 16h0";

export function FieldPattern() {
  const id = useId();
  return (
    <>
      <pattern id={id} {...TILE} patternUnits="userSpaceOnUse" patternTransform="rotate(17)">
        <g stroke="#a9bf7c" stroke-width="0.9">
          {FIELDS.map(([outline, crop]) => (
            <path key={outline} d={outline} fill={crop} />
          ))}
        </g>
        <g stroke-linecap="round">
          <path d={FURROWS} stroke="#8a624426" stroke-width="0.8" />
          <path d={SHEEP} stroke="#fffdf6" stroke-width="2.4" />
          <path d={HAY} stroke="#d8b866" stroke-width="3.2" />
          <path d={BUSHES} stroke="#93b26b" stroke-width="5" />
        </g>
      </pattern>
      <circle r="1100" fill={`url(#${id})`} class="patchwork" />
    </>
  );
}
