// The hedgehog on its lawn, in whatever it wears, and its toys.

import type { JSX } from "preact";
import type { PetItem } from "../../../protocol.gen";
import {
  type Motion,
  positionOf,
  type ShownPet,
  shownCoat,
  shownPet,
  standInOf,
} from "../../../state/pets";
import { polar } from "../map/geometry";
import { Eye, Feeling, INK } from "./expression";
import { Appliances, Bowls } from "./supplies";
import { At, Things } from "./things";

const BROWN = { spines: "#6b4a36", inner: "#8a6446", fur: "#f1d9b0" };
const CINNAMON = { spines: "#b5733f", inner: "#d0925a", fur: "#fbe9cc" };
const SPINES = 15;
const ROLL_UNITS = 120;

const ACCESSORIES: Partial<Record<PetItem, JSX.Element>> = {
  satchel: (
    <path d="M172 228l38-38M160 226h28v22h-28z" fill="#c98a4a" stroke="#5a3a26" stroke-width="3" />
  ),
  scarf: <path d="M216 204q-10 26 6 48m-4-8-14 12" fill="none" stroke="#d8432e" stroke-width="9" />,
  flower: (
    <circle
      cx="178"
      cy="184"
      r="7"
      fill="#f8c83a"
      stroke="#f08aa8"
      stroke-width="9"
      stroke-dasharray="0 8.8"
    />
  ),
  hat: (
    <path
      d="M212 196l38 8m-30-7 4-20 22 5-4 20z"
      fill="#3c3c46"
      stroke="#3c3c46"
      stroke-width="5"
    />
  ),
  glasses: (
    <path d="M236 222l-12-4m12 4a9 9 0 1 0 0-.1" fill="none" stroke="#b98a2c" stroke-width="2" />
  ),
};

const TOYS: Partial<Record<PetItem, JSX.Element>> = {
  ball: (
    <At x={344} y={266}>
      <circle r="15" fill="#4f8fc8" />
      <path d="M-13-5q14 0 24 14" fill="none" stroke="#fbd77f" stroke-width="5" />
    </At>
  ),
  yarn_ball: (
    <At x={52} y={302}>
      <circle r="14" fill="#e0607e" />
      <path
        d="M-12-5q12-4 22 13M-7-11q12 0 20 13M-12 5q4-4 9-5M-7 11q2-5 9-8M8 12q10 6 22 0"
        fill="none"
        stroke="#f7b6c6"
        stroke-width="2"
      />
    </At>
  ),
  jingle_ball: (
    <At x={338} y={304}>
      <circle r="12" fill="#f8c83a" />
      <path d="M-11-2H11M0 4v7" stroke="#b98a2c" stroke-width="2" />
      <path d="M0 4h0" stroke="#8a6446" stroke-width="5" />
      <path d="M-6-6l3-2" stroke="#fff9ee" stroke-width="2" />
    </At>
  ),
};

/** A half disc with a toothed edge, about the origin. */
function spinesOf(radius: number): string {
  const points = Array.from({ length: 2 * SPINES + 1 }, (_, index) => {
    const { x, y } = polar(index % 2 ? radius : 0.8 * radius, -105 + (165 * index) / (2 * SPINES));
    return `${x - (index % 2) * 6},${y}`;
  });
  return `${points.join(" ")} ${0.6 * radius},14`;
}

/** Before adoption there is no pet, and it wears the coat that is being tried. */
function Hedgehog({ pet }: { pet?: ShownPet }) {
  const coat = shownCoat(pet) === "cinnamon" ? CINNAMON : BROWN;
  return (
    <g class="flat-hedgehog">
      <path d="M160 248v12h6M212 248v12h6" fill="none" stroke="#c98f74" stroke-width="9" />
      <ellipse cx="190" cy="238" rx="54" ry="19" fill={coat.fur} />
      <g transform="translate(186 234)">
        <polygon points={spinesOf(72)} fill={coat.spines} />
        <polygon points={spinesOf(54)} fill={coat.inner} />
        <polygon points={spinesOf(34)} fill={coat.spines} />
      </g>
      <path d="M228 202c16 2 22 20 46 26-6 20-36 28-54 22-12-16-8-42 8-48z" fill={coat.fur} />
      <circle cx="222" cy="207" r="7" fill="#e8a898" stroke={coat.fur} stroke-width="4" />
      <circle cx="236" cy="235" r="6" fill="#f0a090" opacity="0.7" />
      <circle cx="274" cy="228" r="5.5" fill={INK} />
      <path d="M250 237q5 4 11 1" fill="none" stroke={INK} stroke-width="1.5" />
      <Eye pet={pet} x={245} y={222} />
      <Things drawings={ACCESSORIES} shown={pet?.in_use} />
    </g>
  );
}

/** The Lab's ball crosses the lawn, however far it rolls. */
function rollOf(motion: Motion): string {
  return `${ROLL_UNITS * (positionOf(motion) / (motion.trace.samples.at(-1) || 1) - 1)}px`;
}

export function FlatGarden() {
  const hedgehog = shownPet("hedgehog");
  const motion = standInOf("hedgehog")?.motion;
  const translate = motion && rollOf(motion);
  const doing = hedgehog?.task.doing;
  const isAbout = doing === "chasing" || doing === "exploring" || doing === "snuffling";
  return (
    <svg
      class="flat-ground flat-garden"
      viewBox="0 0 400 380"
      aria-hidden="true"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <g class={isAbout && !motion ? "trotting" : undefined} style={{ translate }}>
        <Hedgehog pet={hedgehog} />
        <Feeling pet={hedgehog} x={262} y={190} />
      </g>
      <Appliances pet={hedgehog} x={96} y={256} height={124} />
      <g style={{ translate }}>
        <Things drawings={TOYS} shown={hedgehog?.owned} />
      </g>
      <At x={196} y={314}>
        <Bowls species="hedgehog" pet={hedgehog} />
      </At>
    </svg>
  );
}
