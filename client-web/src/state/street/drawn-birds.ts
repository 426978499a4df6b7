// The neighbours' birds that are at the loft. The state says which there are, and a query what they
// look like, so each of these is undefined for a moment after its bird arrives.

import { computed } from "@preact/signals";
import type { DrawnBird } from "../../protocol.gen";
import { game } from "../game";
import { keeperSignal } from "../keeper";

/** The latest answer to `drawn.read`. */
export const drawnBirds = keeperSignal<DrawnBird[]>([]);

export const waitingBird = computed(() =>
  drawnBirds.value.find(({ id }) => id === game.value?.loft.drawn_bird),
);

export const drawnAtTrap = computed(() =>
  drawnBirds.value.find(({ id }) => id === game.value?.attempt?.bird),
);

/** It has yet to be sent home or bred from. */
export const caughtBird = computed(() =>
  game.value?.loft.holds_caught_bird
    ? drawnBirds.value.find(({ stage }) => stage === "caught")
    : undefined,
);

/** The Trap's panel turns to the waiting bird, though a stray waits too. */
export const isDrawnChosen = keeperSignal(false);
