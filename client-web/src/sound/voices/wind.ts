import type { Weather } from "../../protocol.gen";
import { swing, whiteNoise } from "./synth";

const STRONG_KM_H = 35;
/** Two slow swells that share no period, so that the gusts do not repeat. */
const GUSTS_HZ = [0.071, 0.193];
const FADE_SECONDS = 2;

/** Wind, and rain if it falls. A stronger wind is louder and higher. Returns the way to stop. */
export function blow(out: AudioNode, { wind_km_h, sky }: Weather): () => void {
  const { context } = out;
  const strength = Math.min(wind_km_h / STRONG_KM_H, 1);
  const fader = new GainNode(context, { gain: 0 });
  const fadeTo = (gain: number) =>
    fader.gain.setTargetAtTime(gain, context.currentTime, FADE_SECONDS / 6);

  const air = whiteNoise(context, context.currentTime);
  const centreHz = 260 + 340 * strength;
  const band = new BiquadFilterNode(context, { type: "bandpass", frequency: centreHz, Q: 1.2 });
  const softener = new BiquadFilterNode(context, { type: "lowpass", frequency: 1400 });
  const level = 0.06 + 0.08 * strength;
  const loudness = new GainNode(context, { gain: level });
  air.connect(band).connect(softener).connect(loudness).connect(fader).connect(out);

  const gusts = GUSTS_HZ.flatMap((hz) => [
    swing(context, loudness.gain, { hz, reach: 0.3 * level }),
    swing(context, band.frequency, { hz, reach: 0.15 * centreHz }),
  ]);
  for (const gust of gusts) {
    gust.start();
  }
  if (sky === "rain") {
    const hiss = new BiquadFilterNode(context, { type: "bandpass", frequency: 3800, Q: 0.6 });
    air
      .connect(hiss)
      .connect(new GainNode(context, { gain: 0.02 }))
      .connect(fader);
  }

  fadeTo(1);
  return () => {
    fadeTo(0);
    for (const source of [air, ...gusts]) {
      source.stop(context.currentTime + FADE_SECONDS);
    }
  };
}
