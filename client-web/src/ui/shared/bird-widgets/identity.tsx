import type { Origin } from "../../../protocol.gen";
import { breedOf } from "../../text/catalog";
import { age } from "../../text/wording";
import type { AnyBird } from "../birds/roster";
import { Portrait } from "../portraits/portrait";
import { SexMark } from "./tags";

const ORIGINS: Record<Origin, string> = {
  starter: "a founder",
  shop: "shop-bought",
  stray: "once a stray",
  neighbour: "from next door",
  bred: "loft-bred",
};

/** The head of a bird's card. */
export function Identity({ bird, ageDays }: { bird: AnyBird; ageDays?: number }) {
  return (
    <div class="identity">
      <Portrait of={bird} size="large" />
      <div>
        <h3>{breedOf(bird).name}</h3>
        <p class="capital">
          {bird.looks.words} {bird.sex} <SexMark sex={bird.sex} />
        </p>
        <p class="soft capital">
          {ageDays !== undefined && `${age(ageDays)} old, `}
          {ORIGINS[bird.origin]}
        </p>
        <p class="ring" title="Ring number">
          {bird.ring}
        </p>
      </div>
    </div>
  );
}
