// What the server offers this loft, each with its price and any reason why it cannot be bought.

import { Bird, Box, Dna, Fence, type LucideIcon } from "lucide-preact";
import type { BreedId, Loft, Offer, Sex, ShopItem, State } from "../../../protocol.gen";
import { keeperSignal } from "../../../state/keeper";
import { Choice } from "../../kit/controls/choice";
import { StatFigures } from "../../shared/bird-widgets/stat-figures";
import { RoleTags } from "../../shared/bird-widgets/tags";
import { isLoftEmpty } from "../../shared/birds/roster";
import { specimenOf } from "../../shared/birds/specimen";
import { Portrait } from "../../shared/portraits/portrait";
import { breedOf } from "../../text/catalog";
import { BuyButton, Refusals } from "./buy-button";
import { DnaTestButton } from "./dna-test";

const SEXES = { any: "Either", cock: "Cock", hen: "Hen" };

/** It outlasts a look at the card of the bird just bought. */
const wantedSex = keeperSignal<keyof typeof SEXES>("any");

type BirdOffer = Offer & { breed: BreedId };

const SPARE = "A neighbour's, for what coins you have.";

/** All but the birds and the decorations, which have shelves of their own. */
const GOODS: Partial<Record<ShopItem, { name: string; Icon: LucideIcon; blurb?: string }>> = {
  trap: { name: "The Trap", Icon: Box, blurb: "Lets you catch the strays that your flock lures." },
  perches: { name: "More perches", Icon: Fence },
  dna_test: {
    name: "A DNA test",
    Icon: Dna,
    blurb: "Shows every gene of one bird, even the hidden ones.",
  },
  spare_trap: { name: "A spare Trap", Icon: Box, blurb: SPARE },
  spare_bird: { name: "A spare bird", Icon: Bird, blurb: SPARE },
};

function upgradeWords({ perches }: Offer, loft: Loft): string {
  return `Room for ${perches} birds instead of ${loft.perches}, and one more nest box.`;
}

function Goods({ offer, above, state }: { offer: Offer; above: Offer[]; state: State }) {
  const goods = GOODS[offer.item];
  if (!goods) {
    return null;
  }
  const { name, Icon, blurb = upgradeWords(offer, state.loft) } = goods;
  return (
    <li class="offer">
      <span class="portrait small goods">
        <Icon aria-hidden />
      </span>
      <div>
        <b>{name}</b>
        <p class="soft small">{blurb}</p>
      </div>
      {offer.item === "dna_test" ? (
        <DnaTestButton offer={offer} state={state} />
      ) : (
        <BuyButton offer={offer} name={name} isFirstBird={offer.item === "spare_bird"} />
      )}
      <Refusals offers={[offer]} above={above} />
    </li>
  );
}

function ShopBird({ offer, sex, isFirst }: { offer: BirdOffer; sex?: Sex; isFirst: boolean }) {
  const breed = breedOf(offer);
  return (
    <li class="offer">
      <Portrait of={specimenOf(offer.breed)} />
      <div>
        <b>{breed.name}</b>
        <span class="tags">
          <span class="tag capital">{breed.class}</span>
          <RoleTags breed={breed} />
        </span>
      </div>
      <BuyButton offer={offer} name={breed.name} sex={sex} isFirstBird={isFirst} />
      <StatFigures of={breed} />
    </li>
  );
}

function isShopBird(offer: Offer): offer is BirdOffer {
  return offer.item === "bird" && offer.breed !== undefined;
}

function ShopBirds({ offers, above }: { offers: BirdOffer[]; above: Offer[] }) {
  return (
    <section class="stack">
      <div class="section-head">
        <h3>Birds</h3>
        <Choice label="Sex" options={SEXES} chosen={wantedSex} />
      </div>
      <Refusals offers={offers} above={above} />
      <ul class="stack">
        {offers.map((offer, index) => (
          <ShopBird
            key={offer.breed}
            offer={offer}
            sex={wantedSex.value === "any" ? undefined : wantedSex.value}
            isFirst={index === 0}
          />
        ))}
      </ul>
      <p class="soft small">Each bird has colours of its own, which you see once it is yours.</p>
    </section>
  );
}

export function Offers({ offers, state }: { offers: Offer[]; state: State }) {
  const birds = offers.filter(isShopBird);
  const goods = offers.filter(({ item }) => item in GOODS);
  const birdShelf = birds.length > 0 && <ShopBirds offers={birds} above={goods} />;
  const birdsFirst = isLoftEmpty(state) && birds.some(({ refusal }) => !refusal);
  return (
    <>
      {birdsFirst && birdShelf}
      <ul class="stack">
        {goods.map((offer, index) => (
          <Goods key={offer.item} offer={offer} above={goods.slice(0, index)} state={state} />
        ))}
      </ul>
      {!birdsFirst && birdShelf}
    </>
  );
}
