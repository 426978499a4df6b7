// The way into the sound. An AudioContext exists only while something could be heard, so a muted or
// hidden page does no audio work, and keeps no old sound for later.

import { computed, effect, signal } from "@preact/signals";
import { lazyImport } from "../net/lazy-import";
import { connectionStatus } from "../net/socket";
import { muted } from "../state/preferences/sound";
import { isVisible } from "../state/visibility";

/** Browsers allow no sound before a gesture. */
const touched = signal(false);
const isAudible = computed(
  () => touched.value && !muted.value && isVisible.value && connectionStatus.value !== "dozing",
);

const loadSoundscape = lazyImport(() => import("./soundscape"));

let current: AudioContext | undefined;

/** Returns the way to stop. */
function sound(): () => void {
  const context = new AudioContext({ latencyHint: "balanced" });
  const playing = loadSoundscape().then(({ playSoundscape }) => playSoundscape(context));
  playing.catch((error) => console.warn("Playing without sound.", error));
  current = context;
  return () => {
    current = undefined;
    const close = () => context.close();
    void playing.then((fadeOut) => fadeOut()).then(close, close);
  };
}

function noteGesture(): void {
  touched.value = true;
  // Safari holds back a context that was made outside a gesture.
  current?.resume().catch(console.warn);
}

export function followSound(): void {
  for (const type of ["click", "keydown"]) {
    addEventListener(type, noteGesture);
  }
  effect(() => (isAudible.value ? sound() : undefined));
}
