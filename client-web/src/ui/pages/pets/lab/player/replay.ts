// An experiment's result as something to watch. Every figure in it is the server's.

import type { Coat, Species, Task } from "../../../../../protocol.gen";
import { game } from "../../../../../state/game";
import type { ShownPet, StandIn } from "../../../../../state/pets";
import { rules } from "../../../../text/catalog";

export type Pose = Omit<StandIn, "species" | "jump">;

/** Its positions are those of its chart's x axis: minutes, sessions or seconds. */
export interface Replay {
  species: Species;
  from: number;
  to: number;
  /** Of the scrubber. */
  step: number;
  /** The position after so many more real seconds of playing. It may pass the end. */
  advance(position: number, seconds: number): number;
  poseAt(position: number): Pose;
  /** The position in words, and how things stand there. */
  reading(position: number): string;
  caption(position: number): string;
}

const NOON = 12 * 60;

/** Another than the player's own pet has, so that the two are never taken for each other. */
function coatOf(species: Species): Coat {
  const own = game.peek()?.[species]?.coat;
  return rules().pets[species].coats.find((coat) => coat !== own) as Coat;
}

/** A contented animal at noon, with nothing but the free ball. */
export function standInPet(
  species: Species,
  task: Pick<Task, "doing" | "activity"> & Partial<Task>,
): ShownPet {
  return {
    coat: coatOf(species),
    minute: NOON,
    temperature_c: rules().pets[species].lower_critical_c,
    appliance: "none",
    task: {
      number: 0,
      with_keeper: false,
      minutes: 0,
      minutes_left: 0,
      toy: "ball",
      ...task,
    },
    mood: "happy",
    wants: [],
    needs: {},
    bowl: {},
    owned: species === "hedgehog" ? ["ball"] : [],
    in_use: [],
  };
}
