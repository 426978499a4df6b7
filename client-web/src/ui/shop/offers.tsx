// What the server offers this loft, each with its price and any reason why it cannot be bought.

import { useSignal } from "@preact/signals";
import { Bird, Box, Fence, Lock, type LucideIcon } from "lucide-preact";
import type { BreedId, Looks, Offer, Sex, ShopItem } from "../../protocol.gen";
import type { Appearance } from "../../scene/birds/figure";
import { act } from "../act";
import { Portrait } from "../birds/portrait";
import { RoleTags } from "../birds/tags";
import { STATS } from "../birds/traits";
import { breedOf, rules } from "../catalog";
import { Button } from "../kit/button";
import { Choice } from "../kit/choice";
import { Note } from "../kit/note";
import { useQuery } from "../kit/query";
import { Unanswered } from "../kit/unanswered";
import { openTrap } from "../route";
import { gold } from "../wording";

const SEXES = { any: "Either", cock: "Cock", hen: "Hen" };

type BirdOffer = Offer & { breed: BreedId };

const GOODS: Record<ShopItem, { name: string; Icon: LucideIcon; blurb: string }> = {
  trap: { name: "The Trap", Icon: Box, blurb: "Lets you catch the strays that your flock lures." },
  perches: { name: "More perches", Icon: Fence, blurb: "Room for more birds." },
  bird: { name: "A bird", Icon: Bird, blurb: "Fresh from the breeder." },
  dna_test: { name: "A DNA test", Icon: Bird, blurb: "Shows every gene of one bird." },
  decoration: { name: "A decoration", Icon: Fence, blurb: "For the loft." },
  spare_trap: { name: "A spare Trap", Icon: Box, blurb: "A neighbour's, for what coins you have." },
  spare_bird: {
    name: "A spare bird",
    Icon: Bird,
    blurb: "A neighbour's, for what coins you have.",
  },
};

/** A bird's genes are drawn when it is bought, so the window shows each breed in one of these. */
const WINDOW_LOOKS: [Looks, ...Looks[]] = [
  { words: "blue bar", colour: "blue", pattern: "bar" },
  { words: "red chequer", colour: "ash_red", pattern: "check" },
  { words: "blue grizzle", colour: "blue", pattern: "bar", grizzle: "peppered" },
  { words: "red", colour: "red", pattern: "solid" },
  { words: "blue chequer", colour: "blue", pattern: "check" },
];

function windowBird(breed: BreedId): Appearance {
  const index = Object.keys(rules().breeds).indexOf(breed);
  const looks = WINDOW_LOOKS[index % WINDOW_LOOKS.length] ?? WINDOW_LOOKS[0];
  return { id: String(index + 1), breed, sex: "cock", looks };
}

async function buy({ item, breed }: Offer, sex?: Sex): Promise<void> {
  const bought = await act({ type: "shop.buy", item, breed, sex });
  if (bought && (item === "trap" || item === "spare_trap")) {
    openTrap();
  }
}

function BuyButton({ offer, name, sex }: { offer: Offer; name: string; sex?: Sex }) {
  const price = offer.price === 0 ? "Free" : gold(offer.price);
  return (
    <Button
      look="primary"
      label={`Buy ${name}: ${price}`}
      blocked={offer.refusal !== undefined}
      onPress={() => buy(offer, sex)}
    >
      {price}
    </Button>
  );
}

function Goods({ offer }: { offer: Offer }) {
  const { name, Icon, blurb } = GOODS[offer.item];
  return (
    <li class="offer">
      <span class="portrait small goods">
        <Icon aria-hidden />
      </span>
      <div>
        <b>{name}</b>
        <p class="soft small">
          {offer.perches ? `Room for ${offer.perches} birds in all.` : blurb}
        </p>
      </div>
      <BuyButton offer={offer} name={name} />
      {offer.refusal && <Note Icon={Lock}>{offer.refusal.message}</Note>}
    </li>
  );
}

function ShopBird({ offer, sex }: { offer: BirdOffer; sex?: Sex }) {
  const breed = breedOf(offer);
  return (
    <li class="offer">
      <Portrait of={windowBird(offer.breed)} />
      <div>
        <b>{breed.name}</b>
        <span class="tags">
          <span class="tag capital">{breed.class}</span>
          <RoleTags breed={breed} />
        </span>
      </div>
      <BuyButton offer={offer} name={breed.name} sex={sex} />
      <p class="typical-stats">
        {STATS.map(({ stat, label, Icon }) => (
          <span key={stat} title={label}>
            <Icon aria-hidden />
            <span class="unseen">{label} </span>
            {breed[stat]}
          </span>
        ))}
      </p>
    </li>
  );
}

function isShopBird(offer: Offer): offer is BirdOffer {
  return offer.item === "bird" && offer.breed !== undefined;
}

function ShopBirds({ offers }: { offers: BirdOffer[] }) {
  const sex = useSignal<keyof typeof SEXES>("any");
  // The birds are mostly refused for one and the same reason, which is then given once.
  const reasons = new Set(offers.flatMap((offer) => offer.refusal?.message ?? []));
  return (
    <section class="stack">
      <div class="section-head">
        <h3>Birds</h3>
        <Choice label="Sex" options={SEXES} chosen={sex} />
      </div>
      {[...reasons].map((reason) => (
        <Note key={reason} Icon={Lock}>
          {reason}
        </Note>
      ))}
      <ul class="stack">
        {offers.map((offer) => (
          <ShopBird
            key={offer.breed}
            offer={offer}
            sex={sex.value === "any" ? undefined : sex.value}
          />
        ))}
      </ul>
      <p class="soft small">Each bird has colours of its own, which you see once it is yours.</p>
    </section>
  );
}

export function Offers() {
  const { answer, error } = useQuery({ type: "shop.browse" });
  if (!answer) {
    return <Unanswered error={error} />;
  }
  const birds = answer.offers.filter(isShopBird);
  const goods = answer.offers.filter((offer): boolean => !isShopBird(offer));
  return (
    <>
      <ul class="stack">
        {goods.map((offer) => (
          <Goods key={offer.item} offer={offer} />
        ))}
      </ul>
      {birds.length > 0 && <ShopBirds offers={birds} />}
    </>
  );
}
