// Everything that is heard, under the player's volume.

import { pause } from "../state/delays";
import { volumePercent } from "../state/preferences/sound";
import { followAnimals } from "./ambience";
import { followEvents, followFlights, followVolume } from "./cues";
import { followMixes } from "./mix";
import { Mixer } from "./mixer";
import { followWeather } from "./weather";

/** The time constant of a change of volume. A jump would click. */
const GLIDE_SECONDS = 0.02;
const FADE_OUT_MS = 200;

/** Returns the way to stop, which resolves once the sound has faded. */
export function playSoundscape(context: AudioContext): () => Promise<void> {
  const master = new GainNode(context, { gain: 0 });
  master.connect(context.destination);
  const glideTo = (gain: number) =>
    master.gain.setTargetAtTime(gain, context.currentTime, GLIDE_SECONDS);

  const mixer = new Mixer(master);
  const endings = [
    // Squared, so that the slider's steps sound about even.
    volumePercent.subscribe((percent) => glideTo((percent / 100) ** 2)),
    followEvents(mixer),
    followFlights(mixer),
    followMixes(mixer),
    followVolume(mixer),
    followAnimals(mixer),
    followWeather(master),
  ];

  return async () => {
    for (const end of endings) {
      end();
    }
    glideTo(0);
    await pause(FADE_OUT_MS);
  };
}
