import { signal } from "@preact/signals";

/** The scene is showing the toss basket leave, so the map that would cover it waits. */
export const sendingOff = signal(false);
