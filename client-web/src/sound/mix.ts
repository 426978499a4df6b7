// The sounds of a mix's replay, in step with its picture.

import { effect } from "@preact/signals";
import type { Mix } from "../protocol.gen";
import { playingMix } from "../state/street";
import {
  MIX_SECONDS,
  PARTING_AT,
  PASS_DECIDED_AFTER,
  passStartsAt,
} from "../state/street/mix-timeline";
import type { Mixer } from "./mixer";
import { CALL_WHISTLES, CLASH_LEAD_SECONDS, clash } from "./voices/mix";
import { landing, takeOff } from "./voices/pigeons";
import type { Voice } from "./voices/synth";
import { triumph } from "./voices/things";

/** The second keeper answers the first. */
const ANSWER_SECONDS = 0.55;
/** A cue that is later than this, as when the sound comes on in mid-replay, is left out. */
const LATEST_MS = 300;

interface Cue {
  seconds: number;
  voice: Voice;
}

function cuesOf(mix: Mix): Cue[] {
  const passes = mix.passes.flatMap(({ sides }, pass) => [
    ...sides.map(({ call }, side) => ({
      seconds: passStartsAt(pass) + side * ANSWER_SECONDS,
      voice: CALL_WHISTLES[call][side] as Voice,
    })),
    { seconds: passStartsAt(pass) + PASS_DECIDED_AFTER - CLASH_LEAD_SECONDS, voice: clash },
  ]);
  return [
    { seconds: 0, voice: takeOff.flock },
    ...passes,
    { seconds: PARTING_AT, voice: takeOff.flock },
    { seconds: MIX_SECONDS - 2, voice: landing.flock },
    ...(mix.own_side === mix.winner ? [{ seconds: MIX_SECONDS - 0.6, voice: triumph }] : []),
  ];
}

/** A replay that is skipped or closed falls silent. Returns the way to stop. */
export function followMixes(mixer: Mixer): () => void {
  return effect(() => {
    if (!playingMix.value) {
      return undefined;
    }
    const { mix, startedAt } = playingMix.value;
    const timers = cuesOf(mix).flatMap(({ seconds, voice }) => {
      const waitMs = startedAt + 1000 * seconds - performance.now();
      return waitMs > -LATEST_MS ? [setTimeout(() => mixer.play(voice), waitMs)] : [];
    });
    return () => timers.forEach(clearTimeout);
  });
}
