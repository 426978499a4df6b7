import { signal } from "@preact/signals";

/** The scene is showing birds leave by the basket or come home, so the map that would cover it waits. */
export const watchingBasket = signal(false);

/** Birds have come home, and the scene's next frame will say whether it shows that. */
export const homecomingDue = signal(false);

/** For a scene that has stopped drawing. */
const NEXT_FRAME_LIMIT_MS = 5000;

export function expectHomecoming(): void {
  homecomingDue.value = true;
  setTimeout(() => {
    homecomingDue.value = false;
  }, NEXT_FRAME_LIMIT_MS);
}

/** The player would rather not watch. The scene looks away, and clears this. */
export const basketSkipped = signal(false);

export function skipBasket(): void {
  basketSkipped.value = true;
}
