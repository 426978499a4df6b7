// What both flat pets have about them: bowls, the heat lamp, the mister and the thermostat.

import type { JSX } from "preact";
import type { Food, Species } from "../../../protocol.gen";
import type { ShownPet } from "../../../state/pets";
import { rules } from "../../text/catalog";
import { At, Thing } from "./things";

const METAL = "#6b6068";
const WATER = "#8cc8e8";
const BOWL_GAP = 41;

const MORSELS: Record<Food, JSX.Element> = {
  seeds: <path d="M-4 1Q0-5 4-1 1 4-4 1z" fill="#e8c672" stroke="#8a6446" stroke-width="0.6" />,
  pellets: <path d="M-2 1 2-1" stroke="#8fa04e" stroke-width="5" />,
  fruit: <path d="M-4-2H5A4.5 4.5 0 0 1-4-2z" fill="#f8a23a" stroke="#e0607e" />,
  raspberries: <path d="M-1.5-1h0M1.5-1h0M0 1.5h0" stroke="#d6336c" stroke-width="4.5" />,
  apple: <path d="M-4-2H5A4.5 4.5 0 0 1-4-2z" fill="#fbf0c8" stroke="#d8432e" />,
  mealworms: <path d="M-4 1q2-5 4-1t4-2" fill="none" stroke="#d9a24a" stroke-width="2.5" />,
  beetles: <ellipse rx="4" ry="2.8" fill="#3c3c46" stroke="#7d8aa0" stroke-width="0.7" />,
};

/** A heap's places, from the bowl's rim up. */
const HEAP = [
  [0, -14],
  [-8, -14],
  [8, -14],
  [-4, -19],
  [4, -19],
  [0, -24],
] as const;

function Bowl({ colour, children }: { colour: string; children: JSX.Element | false }) {
  return (
    <>
      <ellipse cy="-13" rx="17" ry="4.5" fill="#5a3a26" stroke={colour} stroke-width="2" />
      {children}
      <path d="M-18-13q18 9 36 0Q17 0 9 1H-9q-8-1-9-14z" fill={colour} />
    </>
  );
}

function Heap({ food, share }: { food: Food; share: number }) {
  return (
    <Thing name={food}>
      {HEAP.slice(0, Math.ceil(share * HEAP.length)).map(([x, y], index) => (
        <At key={index} x={x} y={y}>
          {MORSELS[food]}
        </At>
      ))}
    </Thing>
  );
}

/** A row about the origin: a bowl for each of the species' foods, and one of water. */
export function Bowls({ species, pet }: { species: Species; pet?: ShownPet }) {
  const { [species]: facts, dish_max_ml } = rules().pets;
  const foods = Object.keys(facts.foods) as Food[];
  // Only a hedgehog's dish runs dry.
  const water = (pet?.dish_ml ?? dish_max_ml) / dish_max_ml;
  const xOf = (index: number) => (index - foods.length / 2) * BOWL_GAP;
  return (
    <>
      {foods.map((food, index) => {
        const share = (pet?.bowl[food] ?? 0) / facts.bowl_portions_max;
        return (
          <At key={food} x={xOf(index)} y={0}>
            <Bowl colour="#f1dfbd">{share > 0 && <Heap food={food} share={share} />}</Bowl>
          </At>
        );
      })}
      <At x={xOf(foods.length)} y={0}>
        <Bowl colour="#4f8fc8">
          {water > 0 && (
            <Thing name="water">
              <ellipse cy="-12.5" rx={8 + 8 * water} ry={2 + 2 * water} fill={WATER} />
            </Thing>
          )}
        </Bowl>
      </At>
    </>
  );
}

/** A post with an arm, from which the children point down and inwards. */
function Stand({ height, children }: { height: number; children: JSX.Element }) {
  return (
    <>
      <path d={`M-9 0H9M0 0V${-height}q0-24 24-14`} fill="none" stroke={METAL} stroke-width="4" />
      <g transform={`translate(24 ${-height - 14}) rotate(-48)`}>{children}</g>
    </>
  );
}

function Lamp({ isOn }: { isOn: boolean }) {
  return (
    <>
      {isOn && (
        <Thing name="lamp">
          <path d="M-15 20-52 140Q0 166 52 140L15 20z" fill="#ffb347" opacity="0.3" />
          <path d="M-10 20-26 118Q0 130 26 118L10 20z" fill="#ffd567" opacity="0.35" />
        </Thing>
      )}
      <circle cy="21" r="7" fill={isOn ? "#ff7a3a" : "#ddd3c2"} />
      <path d="M-5-2H5V5q11 4 12 16H-17Q-16 9-5 5z" fill="#bf4e2b" />
    </>
  );
}

function Mister({ isOn }: { isOn: boolean }) {
  return (
    <>
      {isOn && (
        <Thing name="mister">
          <path d="M-7 14-48 130Q0 156 48 130L7 14z" fill="#fff" opacity="0.45" />
          <path
            class="mist-drops"
            d="M-6 20-40 128M-3 26-20 136M0 20V142M3 26 20 136M6 20 40 128"
            stroke="#5aa9d6"
            stroke-width="2.5"
            stroke-dasharray="2 11"
          />
        </Thing>
      )}
      <path d="M-3-2H3V6l7 8H-10l7-8z" fill="#4f8fc8" />
    </>
  );
}

interface AppliancesProps {
  pet?: ShownPet;
  /** The lamp's foot. The mister mirrors it. */
  x: number;
  y: number;
  height: number;
}

export function Appliances({ pet, x, y, height }: AppliancesProps) {
  return (
    <>
      <At x={x} y={y}>
        <Stand height={height}>
          <Lamp isOn={pet?.appliance === "lamp"} />
        </Stand>
        {pet?.owned.includes("thermostat") && (
          <Thing name="thermostat">
            <At x={0} y={-0.65 * height}>
              <circle r="11" fill="#fff9ee" stroke="#b98a2c" stroke-width="3" />
              <path d="M-6 1a6 6 0 0 1 6-7" fill="none" stroke="#4f8fc8" stroke-width="2" />
              <path d="M0-6a6 6 0 0 1 6 7" fill="none" stroke="#d8432e" stroke-width="2" />
              <path d="M0 3 2-3" stroke={METAL} stroke-width="2" />
            </At>
          </Thing>
        )}
      </At>
      <g transform={`translate(${400 - x} ${y}) scale(-1 1)`}>
        <Stand height={height}>
          <Mister isOn={pet?.appliance === "mister"} />
        </Stand>
      </g>
    </>
  );
}
