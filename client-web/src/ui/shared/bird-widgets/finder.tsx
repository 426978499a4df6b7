import type { Signal } from "@preact/signals";
import { keeperSignal } from "../../../state/keeper";
import { Menu } from "../../kit/controls/menu";
import { FILTERS, ORDERS } from "../birds/filters";
import type { OwnBird } from "../birds/roster";
import { matching } from "../birds/search";

/** A list of more birds than this gets a search. */
export const FEW_BIRDS = 10;

/** What the player has asked of a list of birds. */
export interface Search {
  typed: Signal<string>;
  filter: Signal<keyof typeof FILTERS>;
  order: Signal<string>;
  orders: typeof ORDERS;
}

/** For a module's top level, so that a list is as it was left. One that comes sorted names its order. */
export function newSearch(givenOrder?: string): Search {
  return {
    orders: givenOrder ? { ...ORDERS, arrival: { label: givenOrder, compare: () => 0 } } : ORDERS,
    typed: keeperSignal(""),
    filter: keeperSignal<keyof typeof FILTERS>("all"),
    order: keeperSignal("arrival"),
  };
}

export function clearSearch({ typed, filter }: Search): void {
  typed.value = "";
  filter.value = "all";
}

export function found(
  birds: OwnBird[],
  { typed, filter, order, orders }: Search,
  today: number,
): OwnBird[] {
  return matching(birds, typed.value)
    .filter((bird) => FILTERS[filter.value].keeps(bird, today))
    .sort(orders[order.value]?.compare);
}

/** A short list has no search, and so is shown whole. */
export function searched(
  birds: OwnBird[],
  search: Search,
  today: number,
  few = FEW_BIRDS,
): { searching: boolean; shown: OwnBird[] } {
  const searching = birds.length > few;
  return { searching, shown: searching ? found(birds, search, today) : birds };
}

export function SortedFigure({
  bird,
  search,
  today,
}: {
  bird: OwnBird;
  search: Search;
  today: number;
}) {
  const figure = search.orders[search.order.value]?.figure?.(bird, today);
  return figure ? <b class="sorted-figure">{figure}</b> : null;
}

export function Finder({ search, filtered }: { search: Search; filtered?: boolean }) {
  return (
    <search class="finder">
      <input
        type="search"
        aria-label="Search the birds"
        placeholder="Search…"
        title="By name, ring, breed, colour, role or gene"
        dir="auto"
        value={search.typed.value}
        onInput={(event) => {
          search.typed.value = event.currentTarget.value;
        }}
      />
      {filtered && <Menu label="Show" options={FILTERS} chosen={search.filter} />}
      <Menu label="Sort" options={search.orders} chosen={search.order} />
    </search>
  );
}
