// The bowl, and the foods to put in it.

import { Apple, Banana, Bug, Grape, Grip, type LucideIcon, Wheat, Worm } from "lucide-preact";
import type { Food, Species } from "../../../../protocol.gen";
import { act } from "../../../kit/connection/act";
import { Button } from "../../../kit/controls/button";
import { Bar } from "../../../kit/displays/meter";
import { rules } from "../../../text/catalog";
import { capitalised, percent } from "../../../text/wording";
import type { FoodFacts, PetProps } from "./props";
import { PriceButton, Row } from "./row";

const ICONS: Record<Food, LucideIcon> = {
  seeds: Wheat,
  pellets: Grip,
  fruit: Banana,
  raspberries: Grape,
  apple: Apple,
  mealworms: Worm,
  beetles: Bug,
};

export function foodsOf(species: Species): [Food, FoodFacts][] {
  return Object.entries(rules().pets[species].foods) as [Food, FoodFacts][];
}

/** A portion of each food that is running out, the staples first, as far as the coins go. */
export function mixedMeal({ species, pet, coins }: PetProps): { foods: Food[]; price: number } {
  const meal = { foods: [] as Food[], price: 0 };
  const staplesFirst = foodsOf(species).sort(([, a], [, b]) => b.ideal_share - a.ideal_share);
  for (const [food, { price }] of staplesFirst) {
    if ((pet.bowl[food] ?? 0) < 1 && meal.price + price <= coins) {
      meal.foods.push(food);
      meal.price += price;
    }
  }
  return meal;
}

/** True if every food was served. */
export async function serve(species: Species, foods: Food[]): Promise<boolean> {
  const wanted = foodsOf(species).filter(([food]) => foods.includes(food));
  const served = await Promise.all(
    wanted.map(([food, { price }]) => act({ type: "pet.feed", species, food, price })),
  );
  return served.every(Boolean);
}

function Portions({ left, most }: { left: number; most: number }) {
  const words = `${Number(left.toFixed(1))} of ${most} portions in the bowl`;
  return (
    <span class="portions" role="img" aria-label={words} title={words}>
      {Array.from({ length: most }, (_, full) => (
        <Bar key={full} value={Math.min(Math.max(left - full, 0), 1)} max={1} colour="gold" />
      ))}
    </span>
  );
}

function FoodRow({
  species,
  pet,
  coins,
  food,
  facts,
}: PetProps & { food: Food; facts: FoodFacts }) {
  const { kj_per_g, portion_g, price, ideal_share } = facts;
  const most = rules().pets[species].bowl_portions_max;
  const left = pet.bowl[food] ?? 0;
  const feed = () => serve(species, [food]);
  return (
    <Row
      Icon={ICONS[food]}
      title={
        <>
          {capitalised(food)} <Portions left={left} most={most} />
        </>
      }
      detail={`${portion_g} g · ${Math.round(kj_per_g * portion_g)} kJ · ${percent(ideal_share)} of a good diet`}
    >
      {left + 1 > most ? (
        <Button label={`The bowl is full of ${food}`} blocked onPress={feed}>
          Full
        </Button>
      ) : (
        <PriceButton action={`Serve ${food}`} price={price} coins={coins} onPress={feed} />
      )}
    </Row>
  );
}

export function FoodTab(props: PetProps) {
  const { species, pet } = props;
  return (
    <>
      <ul class="pet-rows">
        {foodsOf(species).map(([food, facts]) => (
          <FoodRow key={food} {...props} food={food} facts={facts} />
        ))}
      </ul>
      <p class="soft small">
        It holds <b>{pet.reserve_kj}</b> of {Math.round(rules().pets[species].reserve_max_kj)} kJ,
        and burns <b>{pet.burning_kj_day}</b> kJ a day just now. Its diet's balance is{" "}
        <b>{Math.round(pet.needs.diet)}</b>. Fill the bowl ahead, and it picks what it lacks.
      </p>
    </>
  );
}
