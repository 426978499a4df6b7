// The loft, its birds and a waiting stray.

import type { State } from "../../protocol.gen";
import { featherColour } from "../birds/feathers";
import { birdsOf, type OwnBird } from "../birds/roster";
import { Sketch } from "../birds/sketch";

/** As many as loft.svg has boxes. */
const MOST_PERCHED = 10;
const MOST_FLYING = 12;

function Flyer({ bird, rank }: { bird: OwnBird; rank: number }) {
  return (
    <span class="flyer" style={{ "--rank": rank, "--lane": (rank * 3) % 5 }}>
      <svg viewBox="0 0 48 24" aria-hidden="true" fill={featherColour(bird.looks)}>
        <path d="M24 14Q17 1 1 5q11 2 18 13l3 5h4l3-5Q36 7 47 5 31 1 24 14z" />
        <circle cx="24" cy="14" r="3.5" />
      </svg>
    </span>
  );
}

export function FlatRooftop({ state }: { state: State }) {
  const birds = birdsOf(state);
  const perched = birds.filter(({ status }) => status === "home").slice(0, MOST_PERCHED);
  const flying = birds.filter(({ status }) => status === "outside").slice(0, MOST_FLYING);

  return (
    <>
      <div class="flat-ground flat-loft">
        <div class="flat-boxes">
          {perched.map((bird) => (
            <Sketch key={bird.id} of={bird} />
          ))}
        </div>
        <div class="flat-stray">{state.stray && <Sketch of={state.stray} />}</div>
      </div>
      {flying.map((bird, rank) => (
        <Flyer key={bird.id} bird={bird} rank={rank} />
      ))}{" "}
    </>
  );
}
