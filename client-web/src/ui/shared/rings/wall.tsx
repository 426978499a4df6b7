// The rings of the neighbours' birds that a keeper has caught, hung on a board.

import { useSignal } from "@preact/signals";
import { Egg, GitFork, HandHeart, Hourglass, type LucideIcon, Wind } from "lucide-preact";
import type { DrawnBird, Id } from "../../../protocol.gen";
import { roofColours } from "../../../state/street/roof-colours";
import { Button } from "../../kit/controls/button";
import { QueryStatus } from "../../kit/displays/query-status";
import { Section } from "../../kit/displays/section";
import { useLatestAnswer } from "../../kit/hooks/query";
import { openPedigree } from "../../route";
import { breedOf } from "../../text/catalog";
import { capitalised } from "../../text/wording";
import { SexMark } from "../bird-widgets/tags";
import { Portrait } from "../portraits/portrait";
import { ItsKeeper } from "./drawn-bird";

const FATES: Partial<Record<DrawnBird["stage"], { label: string; Icon: LucideIcon }>> = {
  caught: { label: "Just caught", Icon: Hourglass },
  sent_home: { label: "Sent home", Icon: HandHeart },
  bred_from: { label: "Bred from", Icon: Egg },
  let_go: { label: "Let go", Icon: Wind },
};

const endOfRing = ({ ring }: DrawnBird) => ring.slice(-3);

/** A leg band on a nail, in the colour of its keeper's roof, with the end of its serial. */
export function Band({ bird }: { bird: DrawnBird }) {
  return (
    <svg class="leg-band" viewBox="0 0 48 56" aria-hidden="true">
      <circle cx="24" cy="5" r="2.8" fill="#d9d3c7" stroke="#3d2110" />
      <g fill={roofColours(bird.roof).colour} stroke="#3d2110" stroke-width="1.2">
        <path d="M3 26a21 12 0 0 1 42 0v11a21 12 0 0 0-42 0z" style="filter: brightness(0.7)" />
        <path d="M24 7v19" stroke="#f3e3c2" stroke-width="1.6" />
        <path d="M3 26a21 12 0 0 0 42 0v15a21 12 0 0 1-42 0z" />
      </g>
      <text x="24" y="49">
        {endOfRing(bird)}
      </text>
    </svg>
  );
}

function Caption({ bird }: { bird: DrawnBird }) {
  const fate = FATES[bird.stage];
  return (
    <div class="identity" role="status">
      <Portrait of={bird} size="medium" />
      <div>
        <h4>
          <SexMark sex={bird.sex} /> <bdi>{bird.name}</bdi> <span class="ring">{bird.ring}</span>
        </h4>
        <p class="small">
          {capitalised(bird.looks.words)} {breedOf(bird).name}, from <ItsKeeper bird={bird} />
        </p>
        <p class="ring-fate">
          {fate && (
            <span class="tag">
              <fate.Icon aria-hidden /> {fate.label}
            </span>
          )}
          {bird.real_bird && (
            <Button look="quiet" Icon={GitFork} onPress={() => openPedigree(bird.real_bird)}>
              Pedigree
            </Button>
          )}
        </p>
      </div>
    </div>
  );
}

interface WallProps {
  keeper: Id;
  count: number;
  /** The wall is read again when this changes. */
  cause?: unknown;
}

export function RingWall({ keeper, count, cause }: WallProps) {
  const turned = useSignal<Id[]>([]);
  const chosen = useSignal<Id | undefined>(undefined);
  const query = { type: "rings.read", keeper, before: turned.value.at(-1) } as const;
  const { answer, error } = useLatestAnswer(query, 0, [count, cause]);
  const shown = answer?.rings.find(({ id }) => id === chosen.value) ?? answer?.rings[0];
  const turnTo = (marks: Id[]) => () => {
    turned.value = marks;
  };
  return (
    <Section title="Rings on the wall" aside={<span class="soft small">{count}</span>}>
      {!answer && <QueryStatus error={error} />}
      {answer && (
        <ul class="ring-wall">
          {answer.rings.map((bird) => (
            <li key={bird.id}>
              <button
                type="button"
                aria-label={`${bird.name}, from ${bird.keeper}: ring ${endOfRing(bird)}`}
                aria-pressed={bird === shown}
                onClick={() => {
                  chosen.value = bird.id;
                }}
              >
                <Band bird={bird} />
              </button>
            </li>
          ))}
        </ul>
      )}
      {shown && <Caption bird={shown} />}
      {(answer?.next || turned.value.length > 0) && (
        <div class="two-up">
          <Button blocked={turned.value.length === 0} onPress={turnTo(turned.value.slice(0, -1))}>
            Newer
          </Button>
          <Button
            blocked={!answer?.next}
            onPress={turnTo(answer?.next ? [...turned.value, answer.next] : turned.value)}
          >
            Older
          </Button>
        </div>
      )}
    </Section>
  );
}
