// The sounds that answer what happens in the player's own loft, and what they do.

import type { BirdStatus, GameEvent, State, TrapEvent } from "../protocol.gen";
import { BASKETED } from "../state/bird-location";
import { game, gameEvents } from "../state/game";
import { hawkStrikes } from "../state/hawk";
import { chickRevealed } from "../state/nests";
import { petTouches } from "../state/pets";
import { volumePercent } from "../state/preferences/sound";
import type { Mixer } from "./mixer";
import { hawkCry, scream, snuffle, squawk } from "./voices/creatures";
import { coo, landing, peep, takeOff, type Wings } from "./voices/pigeons";
import type { Voice } from "./voices/synth";
import { arrival, clink, trapFall, triumph } from "./voices/things";

/** A tune waits for the sound of whatever earned it. */
const TUNE_DELAY_SECONDS = 0.45;
/** The macaw answers the hawk's cry. */
const SCREAM_DELAY_SECONDS = 0.6;
const ON_THE_WING: BirdStatus[] = ["outside", ...BASKETED];
const PET_VOICES = { macaw: squawk, hedgehog: snuffle };

const TRAP_VOICES: Partial<Record<TrapEvent["outcome"], Voice>> = {
  caught: trapFall,
  missed: trapFall,
  frightened: takeOff.bird,
};

const VOICES: Partial<Record<GameEvent["kind"], Voice>> = {
  stray_arrived: arrival,
  hawk: hawkCry,
  hatched: peep,
  bought: clink,
  sold: clink,
  order_filled: clink,
  cock_bought: clink,
  granted: clink,
  pet_bought: clink,
  pet_earned: clink,
  keepsake: snuffle,
  market_bought: clink,
  market_sold: clink,
  stud_hired: clink,
};

function isTriumph(event: GameEvent): boolean {
  if (event.kind === "placed" || event.kind === "derby_placed") {
    return event.place === 1;
  }
  return event.kind === "goal" || event.kind === "stray_caught";
}

function soundEvent(mixer: Mixer, event: GameEvent): void {
  const voice = event.kind === "trap" ? TRAP_VOICES[event.outcome] : VOICES[event.kind];
  if (voice) {
    mixer.play(voice);
  } else if (isTriumph(event)) {
    mixer.play(triumph, { afterSeconds: TUNE_DELAY_SECONDS });
  }
  if (event.kind === "hawk" && game.peek()?.macaw) {
    mixer.play(scream, { afterSeconds: SCREAM_DELAY_SECONDS });
  }
}

/** Returns the way to stop. */
export function followEvents(mixer: Mixer): () => void {
  const stopHearing = gameEvents.listen((event) => soundEvent(mixer, event));
  const stopFearing = hawkStrikes.listen(() => mixer.play(takeOff.bird));
  const stopPeeping = chickRevealed.listen(() => mixer.play(peep));
  const stopFeeling = petTouches.listen(({ species, what }) => {
    if (what === "pet") {
      mixer.play(PET_VOICES[species]);
    }
  });
  return () => {
    stopHearing();
    stopFearing();
    stopPeeping();
    stopFeeling();
  };
}

/** A bird coos as the volume is set, to judge it by. Returns the way to stop. */
export function followVolume(mixer: Mixer): () => void {
  const sample = coo("1", { sex: "cock" });
  let before = volumePercent.peek();
  return volumePercent.subscribe((after) => {
    if (after !== before) {
      mixer.play(sample);
    }
    before = after;
  });
}

function countMoved(before: State, after: State, from: BirdStatus[], to: BirdStatus[]): number {
  return Object.entries(after.birds).filter(([id, { status }]) => {
    const earlier = before.birds[id];
    return earlier && from.includes(earlier.status) && to.includes(status);
  }).length;
}

function soundWings(mixer: Mixer, wings: Wings, count: number): void {
  if (count > 0) {
    mixer.play(count === 1 ? wings.bird : wings.flock);
  }
}

/** No event tells of a release or a landing, so this watches the birds. Returns the way to stop. */
export function followFlights(mixer: Mixer): () => void {
  let before = game.peek();
  return game.subscribe((after) => {
    if (before && after && before.birds !== after.birds) {
      soundWings(mixer, takeOff, countMoved(before, after, ["home"], ON_THE_WING));
      soundWings(mixer, landing, countMoved(before, after, ON_THE_WING, ["home"]));
    }
    before = after;
  });
}
