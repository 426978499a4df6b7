import { computed, effect } from "@preact/signals";
import { game } from "../state/game";
import { place } from "../state/view";
import { blow } from "./voices/wind";

const heard = computed(() => (place.value === "outside" ? game.value?.loft.weather : undefined));

/** The day's weather is heard while the player is outside. Returns the way to stop. */
export function followWeather(out: AudioNode): () => void {
  return effect(() => heard.value && blow(out, heard.value));
}
