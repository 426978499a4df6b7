// The hedgehog's trips, and what it brings home.

import {
  CircleDot,
  Feather,
  Footprints,
  Gem,
  KeyRound,
  Leaf,
  type LucideIcon,
  Nut,
  ShoppingBasket,
  Snail,
  TreePine,
} from "lucide-preact";
import type { Find, Foraging, Pet } from "../../../../protocol.gen";
import { keeperSignal } from "../../../../state/keeper";
import { act } from "../../../kit/connection/act";
import { Button } from "../../../kit/controls/button";
import { rangeOf, rules } from "../../../text/catalog";
import { capitalised, counted, gold, listed, withArticle } from "../../../text/wording";
import { Intro } from "./intro";
import { Launcher } from "./launcher";
import type { PetProps } from "./props";
import { Row } from "./row";

const FINDS: Record<Find, { name: string; plural?: string; Icon: LucideIcon }> = {
  leaf: { name: "leaf", plural: "leaves", Icon: Leaf },
  acorn: { name: "acorn", Icon: Nut },
  pinecone: { name: "pine cone", Icon: TreePine },
  feather: { name: "feather", Icon: Feather },
  snail_shell: { name: "snail shell", Icon: Snail },
  marble: { name: "marble", Icon: CircleDot },
  old_key: { name: "old key", Icon: KeyRound },
  locket: { name: "locket", Icon: Gem },
};

const tripMetres = keeperSignal(480);

export function haulInWords(haul: Find[]): string {
  const words = [...new Set(haul)].map((find) => {
    const { name, plural } = FINDS[find];
    const { length } = haul.filter((other) => other === find);
    return length > 1 ? counted(length, name, plural) : withArticle(name);
  });
  return listed(words);
}

function Trip({ pet, foraging }: { pet: Pet; foraging: Foraging }) {
  const { metres_per_search } = rules().pets;

  function reading(metres: number): string {
    const searches = Math.min(Math.floor(metres / metres_per_search), foraging.searches_left);
    return `${metres} m · ${searches > 0 ? counted(searches, "search", "searches") : "just a walk"}`;
  }

  return (
    <>
      <Intro pet={pet}>
        <b>{counted(foraging.searches_left, "search", "searches")}</b> left today, one to each{" "}
        {metres_per_search} m. Skill <b>{Math.floor(foraging.skill)}</b>.
      </Intro>
      <Launcher
        label="Trip"
        range={rangeOf("hedgehog.explore", "distance_m")}
        step={20}
        amount={tripMetres}
        reading={reading}
      >
        <Button
          Icon={Footprints}
          shortcut="P"
          blocked={!!pet.hindrance}
          onPress={() => act({ type: "hedgehog.explore", distance_m: tripMetres.value })}
        >
          Set off
        </Button>
      </Launcher>
    </>
  );
}

function Basket({ foraging: { haul, basket_coins } }: { foraging: Foraging }) {
  const title = basket_coins > 0 ? `Finds worth ${gold(basket_coins)}` : "The basket is empty";
  const detail =
    haul.length > 0 ? `Last trip: ${haulInWords(haul)}` : "A happy hedgehog finds more";
  return (
    <ul class="pet-rows">
      <Row Icon={ShoppingBasket} title={title} detail={detail}>
        <Button
          look="primary"
          label="Sell the finds"
          blocked={basket_coins === 0}
          onPress={() => act({ type: "hedgehog.sell_finds", price: basket_coins })}
        >
          Sell
        </Button>
      </Row>
    </ul>
  );
}

function Collection({ found }: { found: Find[] }) {
  const worth = Object.entries(rules().pets.finds) as [Find, number][];
  return (
    <section>
      <div class="section-head">
        <h3>
          Collection: {found.length} of {worth.length}
        </h3>
      </div>
      <ul class="collection">
        {worth.map(([find, coins]) => {
          const { name, Icon } = FINDS[find];
          const known = found.includes(find);
          return (
            <li key={find} class={known ? "found" : undefined}>
              <Icon aria-hidden />
              <b>{known ? capitalised(name) : "Not found"}</b>
              {gold(coins)}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function ExploreTab({ pet }: PetProps) {
  const { foraging } = pet;
  if (!foraging) {
    return null;
  }
  return (
    <>
      <Trip pet={pet} foraging={foraging} />
      <Basket foraging={foraging} />
      <Collection found={foraging.collection} />
    </>
  );
}
