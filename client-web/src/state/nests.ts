import { signal } from "@preact/signals";

/** The player is looking into the nest boxes, so the camera moves in on them. */
export const atNests = signal(false);
