// A keeper's house in a flat picture. Its origin is the middle of its flat roof.

import type { StreetKeeper } from "../../../protocol.gen";
import { roofColours } from "../../../state/street/roof-colours";
import { PAINTS } from "../loft/decoration-drawings";

export const HOUSE_WIDTH = 200;

const BRICKS = ["#b9674a", "#d9a878", "#a65a3e", "#c98a62"];
const BARE_WOOD = "#e3c08c";
const WINDOW_COLUMNS = [-72, -14, 44];
const PENNANT = "M0-128l52 11-52 11z";

type Owner = Pick<StreetKeeper, "roof" | "paint"> & { pennant?: true };

function Loft({ paint }: Pick<Owner, "paint">) {
  return (
    <g stroke="#71584b" stroke-width="1.5" stroke-linejoin="round">
      <path d="M-38 0v-46h76V0z" fill={PAINTS[paint as keyof typeof PAINTS] ?? BARE_WOOD} />
      <path d="M-46-44L0-70l46 26z" fill="#bf4e2b" />
      {[-29, -7, 15].map((x) => (
        <path key={x} d={`M${x}-14v-14a7 7 0 0 1 14 0v14z`} fill="#5b4034" stroke="none" />
      ))}
    </g>
  );
}

function Flag({ roof, pennant }: Owner) {
  const { colour, path } = roofColours(roof);
  return (
    <>
      <path d={pennant ? "M0 0v-130" : "M0 0v-102"} stroke="#71584b" stroke-width="3" />
      {pennant && <path d={PENNANT} fill="#f6c445" stroke="#875608" stroke-width="1.5" />}
      <path d="M1-100q12-4 24 0t24 0v36q-12 4-24 0t-24 0z" fill={colour} />
      <path d={path} fill="#fff" transform="translate(25 -82) scale(1.25)" />
    </>
  );
}

export function House({ keeper }: { keeper: Owner }) {
  return (
    <>
      <path d="M-96 0H96v400H-96z" fill={BRICKS[keeper.roof % BRICKS.length]} />
      <path d="M-100 0h200v10h-200z" fill="#f7ecd7" />
      <path d="M-96 10H96v5H-96z" fill="#3d211026" />
      {WINDOW_COLUMNS.map((x) => (
        <path key={x} d={`M${x} 32h28v38h-28z`} fill="#6d8fa6" stroke="#f7ecd7" stroke-width="4" />
      ))}
      <g transform="translate(-24)">
        <Loft paint={keeper.paint} />
      </g>
      <g transform="translate(42)">
        <Flag {...keeper} />
      </g>
    </>
  );
}
