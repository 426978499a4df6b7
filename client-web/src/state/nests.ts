import { signal } from "@preact/signals";
import type { Id, Nest } from "../protocol.gen";
import { Channel } from "./channel";
import { game } from "./game";
import { keeperSignal, keeperTimeout } from "./keeper";

/** The player is looking into the nest boxes, so the camera moves in on them. */
export const atNests = signal(false);

/** While a pairing is being planned: whom the player has chosen so far. They try the free nest. */
export const courting = signal<{ cock?: Id; hen?: Id } | undefined>(undefined);

/** Chicks that the state has, but that the scene still shows in the egg, and when each is out. */
export const inTheEgg = keeperSignal<Record<Id, number>>({});

/** Tells when the away report brings a chick out of its egg. */
export const chickRevealed = new Channel<void>();

export function keepInTheEgg(chick: Id, seconds: number): void {
  inTheEgg.value = { ...inTheEgg.value, [chick]: performance.now() + 1000 * seconds };
  keeperTimeout(() => {
    const { [chick]: _, ...others } = inTheEgg.value;
    inTheEgg.value = others;
  }, 1000 * seconds);
}

export function msUntilHatched(): number {
  return Math.max(0, ...Object.values(inTheEgg.value).map((at) => at - performance.now()));
}

/** How far a nest's squabs have grown, by whole days, from 0 to 1. Eggs have no growth. */
export function growthIn(nest: Nest, day: number): number | undefined {
  const growth = (day - nest.hatches_on_day) / (nest.fledges_on_day - nest.hatches_on_day);
  return growth < 0 ? undefined : Math.min(growth, 1);
}

/** Undefined unless the bird is one of the player's squabs. */
export function growthOf(bird: Id): number | undefined {
  const { nests = {}, loft } = game.value ?? {};
  const home = Object.values(nests).find((nest) =>
    [nest.first_chick, nest.second_chick].includes(bird),
  );
  return home && loft && growthIn(home, loft.day);
}
