import { preference, recalled } from "./preferences";

export const VOLUMES = { least: 10, most: 100 };
const USUAL_VOLUME = 60;

const stored = Number(recalled("volume"));
const isOnTheScale = stored >= VOLUMES.least && stored <= VOLUMES.most;

export const volumePercent = preference("volume", isOnTheScale ? stored : USUAL_VOLUME);

export const muted = preference("muted", recalled("muted") === "true");
