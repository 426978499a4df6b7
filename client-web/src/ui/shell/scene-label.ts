// Tells a screen reader what the 3D picture shows.

import { computed, effect } from "@preact/signals";
import type { Species, State } from "../../protocol.gen";
import { game } from "../../state/game";
import { standIn } from "../../state/pets";
import { shownLoft } from "../../state/shown-loft";
import { visited } from "../../state/visit";
import { page, pagePet } from "../route";
import { haulInWords } from "../shared/loft/finds";
import { activityInWords } from "../text/pet-activity";
import { counted, listed } from "../text/wording";

function habitat(species: Species, state: State): string {
  const pet = state[species];
  return pet
    ? `The ${page.value}, where ${pet.name} the ${species} is ${activityInWords(pet.task)}`
    : `The ${page.value}, with no ${species} in it yet`;
}

function rooftop(whose: string, birds: { status: string }[], hasStray: boolean): string {
  const having = (...statuses: string[]) =>
    birds.filter(({ status }) => statuses.includes(status)).length;
  const flying = having("outside");
  const nesting = having("nesting", "squab");
  const sights = [
    `${counted(having("home", "listed", "at_stud"), "pigeon")} perched`,
    ...(flying > 0 ? [`${flying} in the air`] : []),
    ...(nesting > 0 ? [`${nesting} in the nests`] : []),
    ...(hasStray ? ["a stray by the Trap"] : []),
  ];
  const { keepsakes = [] } = shownLoft.value ?? {};
  const gable = keepsakes.length > 0 ? `. On the gable: ${haulInWords(keepsakes)}` : "";
  return `${whose} rooftop, with ${listed(sights)}${gable}`;
}

function sceneInWords(): string {
  const state = game.value;
  if (!state) {
    return "A pigeon loft, on a rooftop above the town";
  }
  if (standIn.value) {
    const { species, pet } = standIn.value;
    return `A stand-in ${species}, ${activityInWords(pet.task)}`;
  }
  if (pagePet.value) {
    return habitat(pagePet.value, state);
  }
  if (visited.value) {
    const { keeper, birds } = visited.value.state;
    return rooftop(`${keeper.name}'s`, Object.values(birds), false);
  }
  return rooftop("Your", Object.values(state.birds), state.stray !== undefined);
}

export function describeScene(canvas: HTMLCanvasElement): void {
  const words = computed(sceneInWords);
  effect(() => canvas.setAttribute("aria-label", words.value));
}
