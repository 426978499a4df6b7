import { preference } from "./storage";

export const VOLUMES = { least: 10, most: 100 };
const USUAL_VOLUME = 60;

function isOnTheScale(volume: unknown): volume is number {
  return typeof volume === "number" && volume >= VOLUMES.least && volume <= VOLUMES.most;
}

export const volumePercent = preference("volume", (stored) =>
  isOnTheScale(stored) ? stored : USUAL_VOLUME,
);
export const muted = preference("muted", (stored) => stored === true);
