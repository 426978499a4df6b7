// Filtering and sorting the loft's birds.

import { breedOf } from "../../text/catalog";
import { STATS } from "../../text/stats-and-roles";
import { age, gold } from "../../text/wording";
import { carried } from "./genes";
import { flightObstacle, nestingObstacle, saleObstacle } from "./obstacles";
import { isTame, type OwnBird } from "./roster";

interface Filter {
  label: string;
  keeps: (bird: OwnBird, today: number) => boolean;
}

export const FILTERS = {
  all: { label: "All birds", keeps: () => true },
  cocks: { label: "Cocks", keeps: (bird) => bird.sex === "cock" },
  hens: { label: "Hens", keeps: (bird) => bird.sex === "hen" },
  fly: { label: "Ready to fly", keeps: (bird) => !flightObstacle(bird) },
  nest: { label: "Ready to nest", keeps: (bird, today) => !nestingObstacle(bird, today) },
  sell: { label: "Can be sold", keeps: (bird) => !saleObstacle(bird) },
  usual: { label: "Usual flock", keeps: (bird) => bird.in_usual_flock },
  untamed: { label: "Untamed", keeps: (bird) => !isTame(bird) },
  nests: {
    label: "In the nests",
    keeps: ({ status }) => status === "nesting" || status === "squab",
  },
  competing: {
    label: "Racing or showing",
    keeps: ({ status }) => status === "racing" || status === "showing",
  },
  offered: { label: "On offer", keeps: (bird) => bird.price !== undefined },
  lost: { label: "Lost", keeps: (bird) => bird.status === "lost" },
  locked: { label: "Locked", keeps: (bird) => bird.locked },
  carriers: { label: "Carriers", keeps: (bird) => carried(bird).length > 0 },
  bred: { label: "Home-bred", keeps: (bird) => bird.origin === "bred" },
  strays: { label: "Caught strays", keeps: (bird) => bird.origin === "stray" },
} satisfies Record<string, Filter>;

interface Order {
  label: string;
  compare: (one: OwnBird, other: OwnBird) => number;
  /** What a row shows of the figure that it is sorted by. */
  figure?: (bird: OwnBird, today: number) => string;
}

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

function alphabetical(label: string, text: (bird: OwnBird) => string): Order {
  return { label, compare: (one, other) => collator.compare(text(one), text(other)) };
}

function highest(label: string, score: (bird: OwnBird) => number, figure?: Order["figure"]): Order {
  return {
    label,
    compare: (one, other) => score(other) - score(one),
    figure: figure ?? ((bird) => String(score(bird))),
  };
}

export function meanPotential(bird: OwnBird): number {
  const total = STATS.reduce((sum, { stat }) => sum + bird[`${stat}_potential`], 0);
  return Math.round(total / STATS.length);
}

const RARITIES = ["common", "uncommon", "rare", "epic", "legendary", "mythic"];

const ageOf: Order["figure"] = (bird, today) => age(today - bird.hatched_on_day);

export const ORDERS: Record<string, Order> = {
  arrival: { label: "By arrival", compare: () => 0 },
  name: alphabetical("By name", (bird) => bird.name),
  breed: alphabetical("By breed", (bird) => breedOf(bird).name),
  colour: {
    ...alphabetical("By colour", (bird) => bird.looks.words),
    figure: (bird) => bird.looks.words,
  },
  rarity: highest(
    "Rarest",
    (bird) => RARITIES.indexOf(breedOf(bird).rarity),
    (bird) => breedOf(bird).rarity,
  ),
  youngest: highest("Youngest", (bird) => bird.hatched_on_day, ageOf),
  oldest: highest("Oldest", (bird) => -bird.hatched_on_day, ageOf),
  ...Object.fromEntries(
    STATS.map(({ stat, label }) => [stat, highest(label, (bird) => bird[stat])]),
  ),
  potential: highest("Potential", meanPotential),
  show: highest("Show quality", (bird) => bird.show_quality),
  type: highest("Type", (bird) => bird.type),
  condition: highest("Condition", (bird) => bird.condition),
  price: highest(
    "Dealer's price",
    (bird) => bird.dealer_price,
    (bird) => gold(bird.dealer_price),
  ),
};
