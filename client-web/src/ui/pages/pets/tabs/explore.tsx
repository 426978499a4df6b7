// The hedgehog's trips, and what it brings home.

import { Footprints, ShoppingBasket } from "lucide-preact";
import type { Find, Foraging, Pet } from "../../../../protocol.gen";
import { keeperSignal } from "../../../../state/keeper";
import { act } from "../../../kit/connection/act";
import { Button } from "../../../kit/controls/button";
import { FINDS, haulInWords } from "../../../shared/loft/finds";
import { rangeOf, rules } from "../../../text/catalog";
import { capitalised, counted, gold } from "../../../text/wording";
import { Intro } from "./intro";
import { Launcher } from "./launcher";
import type { PetProps } from "./props";
import { Row } from "./row";

const tripMetres = keeperSignal(480);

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
        <small class="soft">One of each goes on your roof at dusk</small>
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
