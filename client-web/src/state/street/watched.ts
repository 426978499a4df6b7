// Whether the keeper has seen their latest mix. Until then the panels do not say how it ended.

import { computed } from "@preact/signals";
import type { Id } from "../../protocol.gen";
import { preference } from "../preferences/storage";
import { street } from ".";

const lastWatched = preference("watched-mix", (stored) => String(stored));

export const unwatchedMix = computed(() => {
  const latest = street.value?.mixes[0];
  return latest?.id === lastWatched.value ? undefined : latest;
});

export function markWatched(mix: Id): void {
  if (mix === unwatchedMix.value?.id) {
    lastWatched.value = mix;
  }
}
