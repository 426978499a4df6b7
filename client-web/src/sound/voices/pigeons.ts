import type { Bird, Id } from "../../protocol.gen";
import { between, noise, tone, type Voice } from "./synth";

/** A pigeon coos with its beak shut, and its swollen throat lets little but the fundamental out. */
const COO_HARMONICS = [1, 0.16, 0.04];
const COO_HZ = { cock: 310, hen: 365 };
const COO_SPREAD_HZ = 55;
const GOLDEN_RATIO = 0.618034;

/** Birds with neighbouring ids get pitches far apart. */
function pitchOf(id: Id, { sex }: Pick<Bird, "sex">): number {
  return COO_HZ[sex] + COO_SPREAD_HZ * ((Number(id) * GOLDEN_RATIO) % 1);
}

/** "Oo-rrroo-k'tooo": a low grunt, a rising roll, a catch, and a long falling moan. */
export function coo(id: Id, bird: Pick<Bird, "sex">): Voice {
  const pitch = pitchOf(id, bird) * between(0.98, 1.02);
  const rollHz = between(21, 27);
  const sung = (...ratios: number[]) => ({
    hz: ratios.map((ratio) => ratio * pitch),
    harmonics: COO_HARMONICS,
  });
  return (out, at) => {
    tone(out, at, {
      ...sung(0.84, 0.95, 0.86),
      level: 0.05,
      attack: 0.05,
      hold: 0.06,
      decay: 0.16,
    });
    tone(out, at + 0.19, {
      ...sung(0.88, 1, 1.16, 1.2, 1),
      level: 0.11,
      attack: 0.16,
      hold: 0.24,
      decay: 0.16,
      tremor: { hz: rollHz, depth: 0.8 },
    });
    tone(out, at + 0.7, {
      ...sung(1.08, 1.27, 1.14, 1, 0.9, 0.84),
      level: 0.095,
      attack: 0.07,
      hold: between(0.16, 0.3),
      decay: 0.4,
      tremor: { hz: rollHz, depth: 0.2 },
    });
  };
}

/** A squab's thin begging whistle. */
export const peep: Voice = (out, at) => {
  const pitch = between(3000, 3400);
  for (const start of [0, 0.3, 0.56]) {
    const hz = [0.85 * pitch, 1.1 * pitch, 1.15 * pitch, pitch];
    tone(out, at + start, {
      hz,
      harmonics: [1, 0.1],
      level: 0.05,
      attack: 0.04,
      hold: 0.08,
      decay: 0.1,
    });
  }
};

const WINGBEAT_SECONDS = 0.12;
const BIRDS_HEARD_IN_A_FLOCK = 4;

function wingbeat(out: AudioNode, at: number, level: number): void {
  noise(out, at, { hz: [900, 450], q: 1, level, attack: 0.025, decay: 0.16 });
}

export interface Wings {
  bird: Voice;
  flock: Voice;
}

/** A flock is a few single birds, a little apart, each with a beat of its own. */
function wings(strokes: (out: AudioNode, at: number, beat: number) => void): Wings {
  const bird: Voice = (out, at) => strokes(out, at, WINGBEAT_SECONDS * between(0.9, 1.1));
  const flock: Voice = (out, at) => {
    for (let index = 0; index < BIRDS_HEARD_IN_A_FLOCK; index++) {
      bird(out, at + index * between(0.13, 0.22));
    }
  };
  return { bird, flock };
}

/** The wings meet over the back on the first strokes, with a clap, and then fade into the distance. */
export const takeOff = wings((out, at, beat) => {
  for (let stroke = 0; stroke < 10; stroke++) {
    const start = at + stroke * beat;
    const nearness = 0.76 ** stroke;
    if (stroke < 4) {
      const hz = [between(1400, 2100)];
      noise(out, start, { hz, q: 0.9, level: 0.5 * nearness, attack: 0.002, decay: 0.07 });
    }
    wingbeat(out, start, 0.3 * nearness);
  }
});

/** The strokes come nearer and quicken as the bird brakes. */
export const landing = wings((out, at, beat) => {
  for (let stroke = 0; stroke < 7; stroke++) {
    wingbeat(out, at + stroke * beat * (1 - 0.025 * stroke), 0.08 + 0.04 * stroke);
  }
});
