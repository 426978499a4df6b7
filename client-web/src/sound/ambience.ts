// The animals' own voices, now and then, at the place that the player is looking at.

import { AT_THE_LOFT } from "../state/bird-location";
import { game } from "../state/game";
import { shownLoft } from "../state/shown-loft";
import { type Place, place, selectedBird } from "../state/view";
import type { Mixer } from "./mixer";
import { snuffle, squawk } from "./voices/creatures";
import { coo, peep } from "./voices/pigeons";
import { between, type Voice } from "./voices/synth";

/** The least pause between two calls. After it, each second has its chance of one. */
const REST_SECONDS = 4;
/** A lone pigeon's mean wait after the pause. It shrinks with the root of their number. */
const PIGEON_WAIT_SECONDS = 26;
const MACAW_WAIT_SECONDS = 35;
const HEDGEHOG_WAIT_SECONDS = 12;

interface Caller {
  voice: Voice;
  waitSeconds: number;
}

function birdsAtTheLoft() {
  const birds = shownLoft.value?.birds ?? {};
  return Object.entries(birds).filter(([, { status }]) => AT_THE_LOFT.includes(status));
}

function voiceOf([id, bird]: ReturnType<typeof birdsAtTheLoft>[number]): Voice {
  return bird.status === "squab" ? peep : coo(id, bird);
}

function somePigeon(): Caller | undefined {
  const birds = birdsAtTheLoft();
  const bird = birds[Math.floor(between(0, birds.length))];
  return (
    bird && { voice: voiceOf(bird), waitSeconds: PIGEON_WAIT_SECONDS / Math.sqrt(birds.length) }
  );
}

function wakingPet(species: "macaw" | "hedgehog", caller: Caller): Caller | undefined {
  const pet = game.value?.[species];
  return pet && pet.task.doing !== "sleeping" ? caller : undefined;
}

const CALLERS: Record<Place, () => Caller | undefined> = {
  loft: somePigeon,
  outside: somePigeon,
  aviary: () => wakingPet("macaw", { voice: squawk, waitSeconds: MACAW_WAIT_SECONDS }),
  garden: () => wakingPet("hedgehog", { voice: snuffle, waitSeconds: HEDGEHOG_WAIT_SECONDS }),
};

/** Returns the way to stop. */
export function followAnimals(mixer: Mixer): () => void {
  let calledAt = Number.NEGATIVE_INFINITY;

  function call(voice: Voice, pan = 0): void {
    if (performance.now() - calledAt >= REST_SECONDS * 1000) {
      calledAt = performance.now();
      mixer.play(voice, { pan });
    }
  }

  const timer = setInterval(() => {
    const caller = CALLERS[place.value]();
    if (caller && Math.random() < 1 / caller.waitSeconds) {
      call(caller.voice, between(-0.6, 0.6));
    }
  }, 1000);

  // A bird answers when its card is opened.
  const unsubscribe = selectedBird.subscribe((chosen) => {
    const bird = birdsAtTheLoft().find(([id]) => id === chosen);
    if (bird) {
      call(voiceOf(bird));
    }
  });

  return () => {
    clearInterval(timer);
    unsubscribe();
  };
}
