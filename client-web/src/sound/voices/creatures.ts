// The animals that are not pigeons.

import { between, noise, tone, type Voice } from "./synth";

/** "Kee-eeeer": a hoarse scream that leaps to about 3 kHz and slides down. */
export const hawkCry: Voice = (out, at) => {
  const harmonics = [1, 0.3, 0.08];
  tone(out, at, {
    hz: [2200, 3000, 3050],
    harmonics,
    level: 0.1,
    attack: 0.03,
    hold: 0.08,
    decay: 0.1,
  });
  const scream = { hz: [2950, 2900, 2700, 2450, 2200, 2000], attack: 0.08, hold: 0.65, decay: 0.9 };
  tone(out, at + 0.16, { ...scream, harmonics, level: 0.11, tremor: { hz: 85, depth: 0.6 } });
  noise(out, at + 0.16, { ...scream, q: 9, level: 0.3 });
};

/** "Rraah": a rough, low voice whose strength lies in its harmonics at 1 to 3 kHz. */
export const squawk: Voice = (out, at) => {
  const pitch = between(400, 480);
  const call = { attack: 0.04, hold: between(0.2, 0.32), decay: 0.2 };
  tone(out, at, {
    ...call,
    hz: [0.8 * pitch, 1.1 * pitch, 1.05 * pitch, 0.75 * pitch],
    harmonics: [0.2, 0.5, 1, 0.9, 0.6, 0.45, 0.25, 0.1],
    level: 0.17,
    tremor: { hz: 62, depth: 0.8 },
  });
  noise(out, at, { ...call, hz: [1400, 1900, 1300], q: 2.5, level: 0.16 });
};

/** The macaw's alarm: three squawks in a row. */
export const scream: Voice = (out, at) => {
  for (const after of [0, 0.55, 1.1]) {
    squawk(out, at + after);
  }
};

/** A run of quick sniffs, and a puff to clear the nose. */
export const snuffle: Voice = (out, at) => {
  let start = at;
  for (let sniffs = between(4, 7); sniffs > 0; sniffs--) {
    noise(out, start, {
      hz: [1900, 3000],
      q: 2,
      level: between(0.1, 0.18),
      attack: 0.03,
      decay: 0.09,
    });
    start += between(0.11, 0.16);
  }
  noise(out, start + 0.08, { hz: [1300, 700], q: 1.2, level: 0.25, attack: 0.015, decay: 0.3 });
};
