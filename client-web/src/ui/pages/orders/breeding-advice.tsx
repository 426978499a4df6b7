// How to breed the bird for an order: the loft's likeliest pairs, and how each trait is passed on.

import { Dna, Search } from "lucide-preact";
import type { Order, State, Trait } from "../../../protocol.gen";
import { Note } from "../../kit/displays/note";
import { Section } from "../../kit/displays/section";
import { nestingObstacle } from "../../shared/birds/obstacles";
import { birdsOf, type OwnBird } from "../../shared/birds/roster";
import { planPairing } from "../../shared/breeding/chosen-pair";
import { Portrait } from "../../shared/portraits/portrait";
import { ALLELE_NAMES } from "../../text/alleles";
import { breedOf } from "../../text/catalog";
import { capitalised, percent } from "../../text/wording";

/** Below this chance for the best pair, the keeper is told where to find better parents. */
const FAIR_CHANCE = 0.2;

const DOMINANT = "needs only one parent that shows it.";
const RECESSIVE = "must come from both parents, who may carry it unseen.";
const FROM_SIRE = "shows in half the daughters of a cock that carries it, whatever the hen.";

const INHERITANCE: Record<Trait, string> = {
  ash_red: "passes from a cock to chicks of either sex, and from a hen only to her sons.",
  brown: FROM_SIRE,
  dilute: FROM_SIRE,
  t_check: `${DOMINANT} Spread covers it.`,
  check: `${DOMINANT} T-pattern and spread cover it.`,
  barless: `${RECESSIVE} Spread covers it.`,
  spread: DOMINANT,
  grizzle: DOMINANT,
  crest: RECESSIVE,
  grouse: RECESSIVE,
  slipper: DOMINANT,
};

interface PairProps {
  cock: OwnBird;
  hen: OwnBird;
  chance: number;
  today: number;
}

function Pair({ cock, hen, chance, today }: PairProps) {
  const obstacle = nestingObstacle(cock, today) ?? nestingObstacle(hen, today);
  return (
    <li>
      <button type="button" class="row suggested-pair" onClick={() => planPairing(cock, hen)}>
        <Portrait of={cock} />
        <Portrait of={hen} />
        <span class="row-text">
          <b>
            <bdi>{cock.name}</bdi> and <bdi>{hen.name}</bdi>
          </b>
          <small>{obstacle ?? "See their chicks"}</small>
        </span>
        <span class="tag tone-good">{percent(chance)}</span>
      </button>
    </li>
  );
}

function BetterParents({ order: { breed, in_shop } }: { order: Order }) {
  return (
    <Note Icon={Search}>
      <b>None of your pairs is likely to hatch one.</b>{" "}
      {in_shop ? (
        <>
          The best chance of a parent in the <a href="#/shop">Shop</a> is the{" "}
          {breedOf(in_shop).name}: {in_shop.share < 1 ? percent(in_shop.share) : "all"} of them show
          it. A stray may too, or a bird at the <a href="#/market">Market</a>.
        </>
      ) : (
        <>
          Pair the dealer's cock with a hen, and then with their daughter. Her chicks can have his
          genes from both sides{breed && ", and enough of his blood"}.
        </>
      )}
    </Note>
  );
}

export function BreedingAdvice({ order, state }: { order: Order; state: State }) {
  const birds = birdsOf(state);
  const pairs = order.pairs.flatMap((pair) => {
    const [cock, hen] = [pair.cock, pair.hen].map((id) => birds.find((bird) => bird.id === id));
    return cock && hen ? { cock, hen, chance: pair.chance } : [];
  });
  return (
    <Section
      title="Breed one"
      aside={pairs.length > 0 && <small class="soft inset">chance for each chick</small>}
    >
      {pairs.length > 0 && (
        <ul class="rows" aria-label="Your likeliest pairs">
          {pairs.map((pair) => (
            <Pair key={`${pair.cock.id} ${pair.hen.id}`} {...pair} today={state.loft.day} />
          ))}
        </ul>
      )}
      {pairs.every(({ chance }) => chance < FAIR_CHANCE) && <BetterParents order={order} />}
      <Note Icon={Dna}>
        {order.traits.map((trait) => (
          <p key={trait}>
            <b>{capitalised(ALLELE_NAMES[trait])}</b> {INHERITANCE[trait]}
          </p>
        ))}
      </Note>
    </Section>
  );
}
