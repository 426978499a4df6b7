// Who lives on which of the scene's plots. Plot 0 is the loft on show, and the rest follow by roof.

import { computed } from "@preact/signals";
import type { Mix, Roof, StreetKeeper, StreetPage } from "../../protocol.gen";
import { Channel } from "../channel";
import { shownLoft } from "../shown-loft";
import { atStreet } from "../view";
import { playingMix, street } from "./index";

export const PLOT_COUNT = 8;

export type Neighbour = StreetKeeper & Partial<Pick<Roof, "flying" | "pennant">> & { plot: number };

/** The scene tells of a click on a neighbour's roof. */
export const roofClicks = new Channel<StreetKeeper>();

function around(centre: number, keepers: StreetKeeper[]): Neighbour[] {
  return keepers.map((keeper) => ({
    ...keeper,
    plot: (keeper.roof - centre + PLOT_COUNT) % PLOT_COUNT,
  }));
}

/** A mix's two keepers have the roofs that they had then, even on a street that is gone. */
function aroundMix(mix: Mix, page: StreetPage | undefined): Neighbour[] {
  const here = page?.street?.name === mix.street ? page : undefined;
  const others = here?.roofs.filter(({ roof }) => mix.sides.every((side) => side.roof !== roof));
  const sides: StreetKeeper[] = mix.sides.map((side) => {
    const now = here?.roofs[side.roof];
    return now?.name === side.name ? now : side;
  });
  const own = mix.own_side === undefined ? here?.own_roof : sides[mix.own_side]?.roof;
  return around(own ?? (sides[0] as StreetKeeper).roof, [...sides, ...(others ?? [])]);
}

/** In a mix, its two sides come first. Empty while the loft on show is not on the player's street. */
export const neighbourhood = computed((): Neighbour[] => {
  if (playingMix.value) {
    return aroundMix(playingMix.value.mix, street.value);
  }
  const roofs = street.value?.roofs ?? [];
  const shown = shownLoft.value?.keeper;
  const centre = roofs.find(({ keeper_id }) => keeper_id !== undefined && keeper_id === shown);
  return centre ? around(centre.roof, roofs) : [];
});

/** The street's page shows the houses even to a keeper who has yet to join. */
export const showsStreet = computed(() => atStreet.value || neighbourhood.value.length > 0);
