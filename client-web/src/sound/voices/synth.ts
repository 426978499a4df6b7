// The two things that every sound is made of: a tone and a band of noise. Times are in seconds.

/** Schedules a sound into `out`, to begin at a time of its context. */
export type Voice = (out: AudioNode, at: number) => void;

interface Shape {
  /** The gain at the peak. */
  level: number;
  attack: number;
  hold?: number;
  /** The time to die away. */
  decay: number;
  /** The pitch, or the band's centre: it glides through these at an even pace. */
  hz: number[];
  /** A flutter of loudness. At depth 1 it falls to silence. */
  tremor?: { hz: number; depth: number };
}

interface Tone extends Shape {
  /** The strength of each harmonic, the fundamental first. */
  harmonics?: number[];
}

interface Noise extends Shape {
  /** The band's centre over its width. */
  q: number;
}

const NOISE_SECONDS = 5;
/** After so many time constants a decay is at -60 dB. */
const DECAY_CONSTANTS = 7;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

export function between(least: number, most: number): number {
  return least + Math.random() * (most - least);
}

/** Endless white noise. It is started here, at a random point of its loop. */
export function whiteNoise(context: BaseAudioContext, at: number): AudioBufferSourceNode {
  let buffer = noises.get(context);
  if (!buffer) {
    const { sampleRate } = context;
    const samples = new Float32Array(NOISE_SECONDS * sampleRate).map(() => between(-1, 1));
    buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    noises.set(context, buffer);
  }
  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  source.start(at, between(0, NOISE_SECONDS));
  return source;
}

/** Swings a parameter by `reach` to either side of its value. */
export function swing(
  context: BaseAudioContext,
  parameter: AudioParam,
  { hz, reach }: { hz: number; reach: number },
): OscillatorNode {
  const wave = new OscillatorNode(context, { frequency: hz });
  wave.connect(new GainNode(context, { gain: reach })).connect(parameter);
  return wave;
}

function lengthOf({ attack, hold = 0, decay }: Shape): number {
  return attack + hold + decay;
}

function glide(frequency: AudioParam, at: number, shape: Shape): void {
  const step = lengthOf(shape) / Math.max(shape.hz.length - 1, 1);
  for (const [index, hz] of shape.hz.entries()) {
    if (index === 0) {
      frequency.setValueAtTime(hz, at);
    } else {
      frequency.exponentialRampToValueAtTime(hz, at + index * step);
    }
  }
}

/** The node that gives whatever enters it the shape's loudness. */
function envelope(out: AudioNode, at: number, shape: Shape): AudioNode {
  const { context } = out;
  const { level, attack, hold = 0, decay, tremor } = shape;
  const loudness = new GainNode(context, { gain: 0 });
  loudness.gain.setValueAtTime(0, at);
  loudness.gain.linearRampToValueAtTime(level, at + attack);
  loudness.gain.setTargetAtTime(0, at + attack + hold, decay / DECAY_CONSTANTS);
  loudness.connect(out);
  if (!tremor) {
    return loudness;
  }
  const flutter = new GainNode(context, { gain: 1 - tremor.depth / 2 });
  const wave = swing(context, flutter.gain, { hz: tremor.hz, reach: tremor.depth / 2 });
  wave.start(at);
  wave.stop(at + lengthOf(shape));
  flutter.connect(loudness);
  return flutter;
}

export function tone(out: AudioNode, at: number, shape: Tone): void {
  const { context } = out;
  const periodicWave = new PeriodicWave(context, { imag: [0, ...(shape.harmonics ?? [1])] });
  const source = new OscillatorNode(context, { periodicWave, frequency: shape.hz[0] });
  glide(source.frequency, at, shape);
  source.connect(envelope(out, at, shape));
  source.start(at);
  source.stop(at + lengthOf(shape));
}

export function noise(out: AudioNode, at: number, shape: Noise): void {
  const { context } = out;
  const band = new BiquadFilterNode(context, { type: "bandpass", Q: shape.q });
  glide(band.frequency, at, shape);
  const source = whiteNoise(context, at);
  source.connect(band).connect(envelope(out, at, shape));
  source.stop(at + lengthOf(shape));
}
