// The Trap, coins, and the two tunes.

import { noise, tone, type Voice } from "./synth";

/** A wooden box drops, and bounces once. */
export const trapFall: Voice = (out, at) => {
  const knock = (start: number, force: number) => {
    tone(out, start, { hz: [190, 140], level: 0.25 * force, attack: 0.002, decay: 0.22 });
    tone(out, start, { hz: [470, 430], level: 0.12 * force, attack: 0.002, decay: 0.12 });
    noise(out, start, { hz: [1200], q: 1, level: 0.35 * force, attack: 0.001, decay: 0.06 });
  };
  knock(at, 1);
  knock(at + 0.11, 0.4);
};

/** A struck disc rings at these multiples of its lowest note. */
const DISC_MODES = [1, 1.73, 2.33];

export const clink: Voice = (out, at) => {
  for (const [coin, pitch] of [2900, 3500, 3150].entries()) {
    for (const mode of DISC_MODES) {
      const ring = { hz: [pitch * mode], level: 0.06 / mode, attack: 0.001, decay: 0.5 / mode };
      tone(out, at + coin * 0.07, ring);
    }
  }
};

function chime(notesHz: number[], stepSeconds: number): Voice {
  return (out, at) => {
    for (const [index, hz] of notesHz.entries()) {
      const start = at + index * stepSeconds;
      tone(out, start, { hz: [hz], level: 0.12, attack: 0.005, decay: 1.4 });
      tone(out, start, { hz: [4 * hz], level: 0.02, attack: 0.002, decay: 0.25 });
    }
  };
}

/** E and A: a rising fourth, like a doorbell that asks a question. */
export const arrival = chime([659.3, 880], 0.18);

/** A chord of C, from the bottom up. */
export const triumph = chime([523.3, 659.3, 784, 1046.5], 0.11);
