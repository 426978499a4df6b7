// Who belongs in the scene, by the loft on show.

import { computed } from "@preact/signals";
import type { Id } from "../../../protocol.gen";
import { AT_THE_LOFT } from "../../../state/bird-location";
import { shownLoft } from "../../../state/shown-loft";
import { drawnAtTrap, waitingBird } from "../../../state/street/drawn-birds";
import { visited } from "../../../state/visit";
import type { Appearance } from "../../birds/figure";

export interface Member extends Appearance {
  status: string;
}

const BLUE_BAR = { words: "blue bar", colour: "blue", pattern: "bar" } as const;
const CHEQUER = { words: "blue chequer", colour: "blue", pattern: "check" } as const;
const RED = { words: "red chequer", colour: "ash_red", pattern: "check" } as const;
const WHITE = { ...BLUE_BAR, words: "white", grizzle: "white" } as const;

/** These keep the rooftop alive until somebody logs in. */
const EXTRAS: Member[] = [BLUE_BAR, RED, WHITE, CHEQUER, WHITE, RED, BLUE_BAR].map(
  (looks, index) => ({
    id: `extra ${index}`,
    breed: "racing_homer",
    sex: index % 2 ? "hen" : "cock",
    looks,
    status: "home",
  }),
);

function members(): Member[] {
  if (!shownLoft.value) {
    return EXTRAS;
  }
  const { birds, stray } = shownLoft.value;
  const own = Object.entries(birds)
    .filter(([, { status }]) => status === "outside" || AT_THE_LOFT.includes(status))
    .map(([id, bird]): Member => ({ ...bird, id }));
  const drawn = visited.value ? [] : [waitingBird.value, drawnAtTrap.value];
  const strangers = [stray && { ...stray, id: stray.bird }, ...drawn];
  return [...own, ...strangers.flatMap((bird) => (bird ? { ...bird, status: "stray" } : []))];
}

export const roster = computed(
  () => new Map<Id, Member>(members().map((member) => [member.id, member])),
);

/** Some of the flock is out flying. */
export const released = computed(() =>
  [...roster.value.values()].some(({ status }) => status === "outside"),
);
