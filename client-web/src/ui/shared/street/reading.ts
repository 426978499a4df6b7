// Keeps `street` current. The server says when the table changes, but not who is flying or online.

import { computed, effect } from "@preact/signals";
import { ask } from "../../../net/outbox";
import { broadcasts, connectionStatus } from "../../../net/socket";
import { game } from "../../../state/game";
import { keeperSignal } from "../../../state/keeper";
import { street } from "../../../state/street";
import { withoutScene } from "../../../state/view";
import { isVisible } from "../../../state/visibility";
import { page, pagePet } from "../../route";
import { birdsOf, isTame } from "../birds/roster";

const REFRESH_MS = 20_000;

/** Why the latest reading failed. */
export const streetError = keeperSignal<string | undefined>(undefined);

const isPageOpen = computed(() => page.value === "street");

/** A loft that cannot be on a street reads nothing, unless its keeper comes to look. */
const isWanted = computed(() => {
  const state = game.value;
  const mayBeOnOne = state && !state.player.guest && state.loft.has_trap;
  return connectionStatus.value === "live" && isVisible.value && (mayBeOnOne || isPageOpen.value);
});

/** All in the loft that the street's page depends on, while that is open. */
const shownFacts = computed(() => {
  const state = game.value;
  if (!state || !isPageOpen.value) {
    return undefined;
  }
  const birds = birdsOf(state).filter(isTame);
  const kit = birds.map(({ id, in_kit, status }) => [id, in_kit, status === "lost"]);
  return JSON.stringify([state.player.guest, state.loft.has_trap, kit]);
});

export async function readStreet(): Promise<void> {
  try {
    street.value = await ask({ type: "street.read" });
    streetError.value = undefined;
  } catch (error) {
    streetError.value = (error as Error).message;
  }
}

function areRoofsInView(): boolean {
  const isSceneOnThem = !withoutScene.peek() && !pagePet.peek();
  return street.peek()?.street !== undefined && (isPageOpen.peek() || isSceneOnThem);
}

export function followStreet(): void {
  effect(() => {
    if (!isWanted.value) {
      return;
    }
    const stopReading = shownFacts.subscribe(readStreet);
    const stopHearing = broadcasts.listen(({ street_changed }) => street_changed && readStreet());
    const timer = setInterval(() => areRoofsInView() && readStreet(), REFRESH_MS);
    return () => {
      stopReading();
      stopHearing();
      clearInterval(timer);
    };
  });
}
