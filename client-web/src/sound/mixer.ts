import type { Voice } from "./voices/synth";

/** Time for the audio thread to hear of a sound before it is due, so that its attack is whole. */
const LEAD_SECONDS = 0.03;
/** Ten sales at once are one clink, and a sped-up day is no din. */
const REPEAT_SECONDS = 1.2;

interface Placing {
  afterSeconds?: number;
  /** From -1 at the left to 1 at the right. */
  pan?: number;
}

/** Starts voices, and drops one that would follow itself too closely. */
export class Mixer {
  private readonly startedAt = new WeakMap<Voice, number>();

  constructor(private readonly out: AudioNode) {}

  play(voice: Voice, { afterSeconds = 0, pan = 0 }: Placing = {}): void {
    const { context } = this.out;
    const at = context.currentTime + LEAD_SECONDS + afterSeconds;
    // While the browser holds the context back, sounds would pile up and then come all at once.
    if (context.state !== "running") {
      return;
    }
    const lastAt = this.startedAt.get(voice) ?? Number.NEGATIVE_INFINITY;
    if (Math.abs(at - lastAt) >= REPEAT_SECONDS) {
      this.startedAt.set(voice, at);
      const panner = new StereoPannerNode(context, { pan });
      panner.connect(this.out);
      voice(panner, at);
    }
  }
}
