// What the player is looking for at the market, and the controls that set it.

import { batch, computed, useSignal } from "@preact/signals";
import { SlidersHorizontal, X } from "lucide-preact";
import type { MarketSearch, Sex } from "../../../protocol.gen";
import { keeperSignal } from "../../../state/keeper";
import { Button } from "../../kit/controls/button";
import { Choice } from "../../kit/controls/choice";
import { Menu } from "../../kit/controls/menu";
import { Slider } from "../../kit/controls/slider";
import { partOf } from "../../route";
import { keyIn, setting, wholeUpTo } from "../../route/settings";
import { HIGHEST_PRICE, readPrice } from "../../shared/market/typed-price";
import { rules } from "../../text/catalog";
import { STATS } from "../../text/stats-and-roles";

type Stat = (typeof STATS)[number]["stat"];

const ANY = "any";
const SCORES = { least: 0, most: 100, whole: true };

const SORTS = {
  cheapest: { label: "Cheapest" },
  best: { label: "Best" },
  newest_bird: { label: "Newest bird" },
};

const SEXES = { any: "Either sex", cock: "Cocks", hen: "Hens" };
const MEASURES = { stats: "Stats now", potentials: "Potentials" };

function choiceAmong<Key extends string>(
  name: string,
  usual: NoInfer<Key>,
  table: () => Partial<Record<Key, unknown>>,
) {
  return setting<Key>("market", name, usual, keyIn(table));
}

function leastOf(stat: Stat) {
  return setting("market", stat, 0, wholeUpTo(SCORES.most));
}

const breed = choiceAmong<string>("breed", ANY, () => rules().breeds);
const colour = choiceAmong<string>("colour", ANY, () => rules().career.colours);
const sex = choiceAmong("sex", ANY, () => SEXES);
const sort = choiceAmong("sort", "cheapest", () => SORTS);
const priceMost = setting("market", "price", 0, wholeUpTo(HIGHEST_PRICE));
export const filtersOpen = keeperSignal(false);

/** Which figures are searched, sorted and shown. */
export const measure = choiceAmong("by", "stats", () => MEASURES);

function chosen<Value extends string>(value: Value | typeof ANY): Value | undefined {
  return value === ANY ? undefined : value;
}

const filters = computed(() => ({
  breed: chosen(breed.value),
  colour: chosen(colour.value),
  sex: partOf("market") === "stud" ? undefined : chosen<Sex>(sex.value),
  price_most: priceMost.value || undefined,
  ...Object.fromEntries(STATS.map(({ stat }) => [stat, leastOf(stat).value || undefined])),
}));

export const filterCount = computed(() => Object.values(filters.value).filter(Boolean).length);

export const marketFilters = computed(
  (): Omit<MarketSearch, "id" | "type"> => ({
    ...filters.value,
    offer: partOf("market") === "stud" ? "stud" : "sale",
    sort: sort.value,
    by_potential: measure.value === "potentials",
  }),
);

export function toggleFilters(): void {
  filtersOpen.value = !filtersOpen.value;
}

export function clearFilters(): void {
  batch(() => {
    breed.value = ANY;
    colour.value = ANY;
    sex.value = ANY;
    priceMost.value = 0;
    for (const { stat } of STATS) {
      leastOf(stat).value = 0;
    }
  });
}

function optionsOf(any: string, named: Record<string, { name: string }>) {
  const options = Object.entries(named)
    .sort(([, one], [, other]) => one.name.localeCompare(other.name))
    .map(([id, { name }]) => [id, { label: name }]);
  return { [ANY]: { label: any }, ...Object.fromEntries(options) };
}

function LeastStat({ stat, label }: { stat: Stat; label: string }) {
  const value = leastOf(stat).value;
  return (
    <Slider
      label={label}
      range={SCORES}
      step={5}
      value={value}
      reading={value ? `${value} or more` : "Any"}
      onSlide={(slid) => {
        leastOf(stat).value = slid;
      }}
    />
  );
}

/** It keeps the text as it was typed, for as long as that stands for the setting. */
function HighestPrice() {
  const typed = useSignal("");
  const { price = 0, problem } = readPrice(typed.value);
  const text = price === priceMost.value ? typed.value : String(priceMost.value || "");
  const isUnread = text !== "" && text === typed.value && problem !== undefined;
  return (
    <>
      <input
        type="text"
        class="menu"
        inputMode="numeric"
        aria-label="Highest price"
        aria-invalid={isUnread}
        placeholder="Highest price"
        value={text}
        onInput={(event) => {
          typed.value = event.currentTarget.value;
          priceMost.value = readPrice(typed.value).price ?? 0;
        }}
      />
      {isUnread && <small class="soft">{problem}</small>}
    </>
  );
}

export function MoreFilters() {
  if (!filtersOpen.value) {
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
        <HighestPrice />
      </div>
      {partOf("market") === "sale" && <Choice label="Sex" options={SEXES} chosen={sex} />}
      <Choice label="Go by" options={MEASURES} chosen={measure} />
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
      <Button
        Icon={SlidersHorizontal}
        label={filterCount.value > 0 ? `Filters: ${filterCount.value}` : "Filters"}
        lit={filtersOpen.value}
        onPress={toggleFilters}
      >
        {filterCount.value > 0 && String(filterCount.value)}
      </Button>
    </search>
  );
}
