// What the player is looking for at the market, and the controls that set it.

import { computed, signal } from "@preact/signals";
import { SlidersHorizontal, X } from "lucide-preact";
import type { Id, MarketSearch, Sex } from "../../protocol.gen";
import { STATS } from "../birds/traits";
import { rules } from "../catalog";
import { Button } from "../kit/button";
import { Choice } from "../kit/choice";
import { Menu } from "../kit/menu";
import { Slider } from "../kit/slider";
import { stall } from "./stall";

type Stat = (typeof STATS)[number]["stat"];

const ANY = "any";
const SCORES = { least: 0, most: 100, whole: true };

const SORTS = {
  cheapest: { label: "Cheapest" },
  best: { label: "Best" },
  newest_bird: { label: "Newest bird" },
};

const breed = signal(ANY);
const colour = signal(ANY);
const sex = signal<Sex | typeof ANY>(ANY);
const priceMost = signal("");
const least = signal<Partial<Record<Stat, number>>>({});
const sort = signal<keyof typeof SORTS>("cheapest");
export const unfolded = signal(false);

/** Which figures are searched, sorted and shown. */
export const measure = signal<"stats" | "potentials">("stats");

/** For each page turned, where the next one starts. */
export const turned = signal<Id[]>([]);

function chosen<Value extends string>(value: Value | typeof ANY): Value | undefined {
  return value === ANY ? undefined : value;
}

const filters = computed(() => ({
  breed: chosen(breed.value),
  colour: chosen(colour.value),
  sex: stall.value === "stud" ? undefined : chosen<Sex>(sex.value),
  price_most: Number(priceMost.value) >= 1 ? Math.floor(Number(priceMost.value)) : undefined,
  ...least.value,
}));

export const filterCount = computed(() => Object.values(filters.value).filter(Boolean).length);

export const wanted = computed(
  (): Omit<MarketSearch, "id" | "type"> => ({
    ...filters.value,
    offer: stall.value === "stud" ? "stud" : "sale",
    sort: sort.value,
    by_potential: measure.value === "potentials",
  }),
);

// A new search starts at its first page.
wanted.subscribe(() => {
  turned.value = [];
});

export function toggleFilters(): void {
  unfolded.value = !unfolded.value;
}

export function clearFilters(): void {
  breed.value = ANY;
  colour.value = ANY;
  sex.value = ANY;
  priceMost.value = "";
  least.value = {};
}

function optionsOf(any: string, named: Record<string, { name: string }>) {
  const options = Object.entries(named)
    .sort(([, one], [, other]) => one.name.localeCompare(other.name))
    .map(([id, { name }]) => [id, { label: name }]);
  return { [ANY]: { label: any }, ...Object.fromEntries(options) };
}

function LeastStat({ stat, label }: { stat: Stat; label: string }) {
  const value = least.value[stat] ?? 0;
  return (
    <Slider
      label={label}
      range={SCORES}
      step={5}
      value={value}
      reading={value ? `${value} or more` : "Any"}
      onSlide={(slid) => {
        least.value = { ...least.value, [stat]: slid };
      }}
    />
  );
}

export function MoreFilters() {
  if (!unfolded.value) {
    return null;
  }
  return (
    <div class="market-filters">
      <div class="two-up">
        <Menu
          label="Colour"
          options={optionsOf("Any colour", rules().career.colours)}
          chosen={colour}
        />
        <input
          type="number"
          class="menu"
          inputMode="numeric"
          min={1}
          aria-label="Highest price"
          placeholder="Highest price"
          value={priceMost.value}
          onInput={(event) => {
            priceMost.value = event.currentTarget.value;
          }}
        />
      </div>
      {stall.value === "sale" && (
        <Choice
          label="Sex"
          options={{ any: "Either sex", cock: "Cocks", hen: "Hens" }}
          chosen={sex}
        />
      )}
      <Choice
        label="Go by"
        options={{ stats: "Stats now", potentials: "Potentials" }}
        chosen={measure}
      />
      <div class="two-up">
        {STATS.map(({ stat, label }) => (
          <LeastStat key={stat} stat={stat} label={label} />
        ))}
        <Button look="quiet" Icon={X} onPress={clearFilters}>
          Clear all
        </Button>
      </div>
    </div>
  );
}

export function SearchBar() {
  return (
    <search class="market-search">
      <Menu label="Breed" options={optionsOf("Any breed", rules().breeds)} chosen={breed} />
      <Menu label="Sort" options={SORTS} chosen={sort} />
      <Button Icon={SlidersHorizontal} label="Filters" lit={unfolded.value} onPress={toggleFilters}>
        {filterCount.value > 0 && String(filterCount.value)}
      </Button>
    </search>
  );
}
