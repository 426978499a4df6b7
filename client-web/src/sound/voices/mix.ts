// A mix: the keepers' whistles, and two flocks going through each other.

import { noise, tone, type Voice } from "./synth";

/** The two keepers whistle a fourth apart. */
const WHISTLE_HZ = [1500, 1125];

/** Each note glides through these ratios of the keeper's pitch. */
function whistles(notes: number[][], seconds: number): Voice[] {
  return WHISTLE_HZ.map((pitch) => (out, at) => {
    for (const [index, ratios] of notes.entries()) {
      const shape = {
        hz: ratios.map((ratio) => ratio * pitch),
        attack: 0.03,
        hold: seconds,
        decay: 0.14,
      };
      const start = at + index * (seconds + 0.11);
      tone(out, start, { ...shape, harmonics: [1, 0.04], level: 0.08 });
      noise(out, start, { ...shape, q: 12, level: 0.12 });
    }
  });
}

/** For each side. A whistle goes the way that the flock should: up, straight on, or down. */
export const CALL_WHISTLES = {
  climb: whistles([[0.8, 0.95, 1.3, 1.7, 1.7]], 0.36),
  cut: whistles(
    [
      [1.3, 1.4],
      [1.3, 1.4],
    ],
    0.07,
  ),
  drop: whistles([[1.7, 1.55, 1.1, 0.75, 0.7]], 0.36),
};

/** A rush of air that rises as the flocks close, and the clap of their wings as they meet. */
export const clash: Voice = (out, at) => {
  const tremor = { hz: 17, depth: 0.6 };
  noise(out, at, {
    hz: [450, 900, 1400, 500],
    q: 1.2,
    level: 0.3,
    attack: 0.7,
    decay: 0.9,
    tremor,
  });
  for (const [index, after] of [0.66, 0.71, 0.8, 0.86].entries()) {
    const hz = [1500 + 170 * index];
    noise(out, at + after, { hz, q: 0.9, level: 0.35, attack: 0.002, decay: 0.07 });
  }
};

/** So long into `clash`, the flocks meet. */
export const CLASH_LEAD_SECONDS = 0.7;
