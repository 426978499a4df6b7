import { computed, effect } from "@preact/signals";
import { shownLoft } from "../state/shown-loft";
import { place } from "../state/view";
import { blow } from "./voices/wind";

const heard = computed(() => (place.value === "outside" ? shownLoft.value?.weather : undefined));

/** The day's weather is heard while the player is outside. Returns the way to stop. */
export function followWeather(out: AudioNode): () => void {
  return effect(() => heard.value && blow(out, heard.value));
}
