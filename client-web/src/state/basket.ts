import { signal } from "@preact/signals";

/** The scene is showing birds leave by the basket or come home, so the map that would cover it waits. */
export const watchingBasket = signal(false);

/** The player would rather not watch. The scene looks away, and clears this. */
export const basketSkipped = signal(false);

export function skipBasket(): void {
  basketSkipped.value = true;
}
