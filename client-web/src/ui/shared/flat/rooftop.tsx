// The loft on show, its birds and a waiting stray.

import type { Looks } from "../../../protocol.gen";
import { shownLoft } from "../../../state/shown-loft";
import { drawnAtTrap, waitingBird } from "../../../state/street/drawn-birds";
import { visited } from "../../../state/visit";
import { featherColour } from "../portraits/feather-colour";
import { Sketch } from "../portraits/sketch";
import { FlatLoft } from "./loft";

/** The loft's ten boxes, and a row on the roof before them. */
const MOST_PERCHED = 15;
const MOST_FLYING = 12;
const PERCHED = ["home", "nesting", "listed", "at_stud"];

function Flyer({ looks, rank }: { looks: Looks; rank: number }) {
  return (
    <span class="flyer" style={{ "--rank": rank, "--lane": (rank * 3) % 5 }}>
      <svg viewBox="0 0 48 24" aria-hidden="true" fill={featherColour(looks)}>
        <path d="M24 14Q17 1 1 5q11 2 18 13l3 5h4l3-5Q36 7 47 5 31 1 24 14z" />
        <circle cx="24" cy="14" r="3.5" />
      </svg>
    </span>
  );
}

export function FlatRooftop() {
  const loft = shownLoft.value;
  const birds = Object.entries(loft?.birds ?? {}).map(([id, bird]) => ({ id, ...bird }));
  const perched = birds.filter(({ status }) => PERCHED.includes(status)).slice(0, MOST_PERCHED);
  const flying = birds.filter(({ status }) => status === "outside").slice(0, MOST_FLYING);
  const drawn = visited.value ? undefined : (drawnAtTrap.value ?? waitingBird.value);

  return (
    <>
      <div class="flat-ground flat-loft">
        {loft && <FlatLoft loft={loft} />}
        <div class="flat-boxes">
          {perched.map((bird) => (
            <Sketch key={bird.id} of={bird} />
          ))}
        </div>
        <div class="flat-stray">{loft?.stray && <Sketch of={loft.stray} />}</div>
        <div class="flat-stray drawn">{drawn && <Sketch of={drawn} />}</div>
      </div>
      {flying.map((bird, rank) => (
        <Flyer key={bird.id} looks={bird.looks} rank={rank} />
      ))}
    </>
  );
}
