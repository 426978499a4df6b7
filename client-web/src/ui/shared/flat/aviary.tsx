// The macaw on its swing, among its decorations.

import type { JSX } from "preact";
import type { Coat, PetItem } from "../../../protocol.gen";
import { positionOf, type ShownPet, shownCoat, shownPet, standInOf } from "../../../state/pets";
import { DRAWINGS } from "../loft/decoration-drawings";
import { Eye, Feeling, INK } from "./expression";
import { Scream, useHawkAlarm } from "./scream";
import { Appliances, Bowls } from "./supplies";
import { At, Things } from "./things";

const BLUE_AND_GOLD = {
  head: "#2f8fd0",
  brow: "#6fb85a",
  breast: "#f8bc2e",
  shoulder: "#3aa0e0",
  band: "#2f8fd0",
  tail: "#2b7cc0",
  beak: "#3a3338",
};
const SCARLET = {
  head: "#dc3a2c",
  brow: "#e8503a",
  breast: "#e8503a",
  shoulder: "#cc2f26",
  band: "#f8c83a",
  tail: "#cc2f26",
  beak: "#f1dfbd",
};
const FLIGHTS = "#2364ad";

const DECORATIONS: Partial<Record<PetItem, JSX.Element>> = {
  rope: (
    <g fill="none" stroke="#c9a066">
      <path d="M122 42q-8 36 0 72t-2 76" stroke-width="6" />
      <path d="M118 78h0M123 118h0M125 156h0" stroke="#a97c44" stroke-width="13" />
      <path d="M120 190l-6 13m6-13v15m0-15 6 13" stroke-width="2.5" />
    </g>
  ),
  bells: (
    <>
      <path d="M304 64v96" stroke="#d8432e" stroke-width="2" />
      {[100, 126, 152].map((y) => (
        <At key={y} x={304} y={y}>
          <circle cy="9" r="3" fill="#8a6446" />
          <path d="M-10 8q4-4 4-10a6 6 0 0 1 12 0q0 6 4 10z" fill="#f8c83a" stroke="#b98a2c" />
        </At>
      ))}
    </>
  ),
  mirror: (
    <>
      <path d="M90 74v38" stroke="#c9a066" stroke-width="2" />
      <ellipse cx="90" cy="130" rx="14" ry="18" fill="#d8eef8" stroke="#e0607e" stroke-width="4" />
      <path d="M83 130l9-10M87 137l9-10" stroke="#fff" stroke-width="2.5" />
    </>
  ),
  ferns: (
    <At x={66} y={300}>
      {[-62, -32, 0, 32, 62].map((lean) => (
        <g key={lean} transform={`rotate(${lean})`} fill="none">
          <path
            d="M0-10Q0-34 7-52"
            stroke="#8fcb66"
            stroke-width="14"
            stroke-linecap="butt"
            stroke-dasharray="3 2"
          />
          <path d="M0 0Q-1-34 9-57" stroke="#41692c" stroke-width="2" />
        </g>
      ))}
      <path d="M-17-2h34l-5 24h-24z" fill="#4f8fc8" />
      <path d="M-17-1h34" stroke="#8cc8e8" stroke-width="5" />
    </At>
  ),
  bath: (
    <At x={334} y={294} scale={1.25}>
      <g class="drawing">{DRAWINGS.bird_bath}</g>
    </At>
  ),
};

export function Macaw({ wearing, pet }: { wearing?: Coat; pet?: ShownPet }) {
  const coat = wearing === "scarlet" ? SCARLET : BLUE_AND_GOLD;
  return (
    <g class="flat-macaw">
      <path d="M181 178q-22 40-19 76 20-24 36-70z" fill={FLIGHTS} />
      <path d="M186 178q-14 46-8 88 18-34 26-82z" fill={coat.tail} />
      <path d="M190 106c-16 22-18 52-8 78 34 12 52-30 40-70z" fill={coat.breast} />
      <path d="M184 116c-6-26 8-42 25-42 15 0 23 12 21 26l-18 14z" fill={coat.head} />
      <path d="M208 74q18 0 22 17l-12-3q-3-9-10-14z" fill={coat.brow} />
      <path d="M177 150q-8 26-4 52 24-14 32-52z" fill={FLIGHTS} />
      <path d="M178 136q-3 14-3 28 4 7 8 1 5 7 10-1 7 4 11-8l3-20z" fill={coat.band} />
      <path
        d="M190 114c-9 4-13 16-14 28 5 7 9 1 9 1 6 7 11 0 11 0 9 3 12-6 11-14s-8-17-17-15z"
        fill={coat.shoulder}
      />
      <path d="M206 97c0-14 18-15 22-6v18c-8 8-22 2-22-12z" fill="#fff9ee" />
      <path d="M210 104q5 2 10 0M213 108q4 1 7 0" fill="none" stroke={INK} stroke-width="0.8" />
      <path d="M224 102q-4 16 12 14l1-10z" fill={INK} />
      <path d="M227 88c18-2 24 20 12 34 0-12-6-16-15-17z" fill={coat.beak} />
      <Eye pet={pet} x={216} y={95} />
      <path d="M196 184v9M201 184v9M209 180v13M214 178v15" stroke="#6b6068" stroke-width="4" />
    </g>
  );
}

export function FlatAviary() {
  const macaw = shownPet("macaw");
  const standIn = standInOf("macaw");
  const rotate = standIn?.motion && `${-positionOf(standIn.motion)}deg`;
  const isScreaming = useHawkAlarm() && macaw !== undefined && !standIn;
  return (
    <svg
      class="flat-ground flat-aviary"
      viewBox="0 0 400 380"
      aria-hidden="true"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <Things drawings={DECORATIONS} shown={macaw?.in_use} />
      <At x={200} y={316}>
        <Bowls species="macaw" pet={macaw} />
      </At>
      <g
        class={`swing ${macaw?.task.doing === "swinging" && !rotate ? "swinging" : ""}`}
        style={{ rotate }}
      >
        <path d="M146 190V70L200 22l58 48v120" fill="none" stroke="#c9a066" stroke-width="3" />
        <path d="M138 191H266" stroke="#9c6b44" stroke-width="8" />
        <Macaw wearing={shownCoat(macaw)} pet={isScreaming ? undefined : macaw} />
      </g>
      <Appliances pet={macaw} x={28} y={272} height={196} />
      {isScreaming ? <Scream x={246} y={104} /> : <Feeling pet={macaw} x={266} y={92} />}
    </svg>
  );
}
