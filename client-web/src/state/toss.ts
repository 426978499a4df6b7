import { signal } from "@preact/signals";

/** The scene is showing tossed birds leave or come home, so the map that would cover it waits. */
export const watchingToss = signal(false);
