// Turns the server's task into a spot and a clip.

import type { Pet } from "../../protocol.gen";
import type { Act } from "./journeys";

/** All but the air are markers in the model, or the seat of the swing. */
export type Station = "home" | "aside" | "toy" | "roost" | "stand" | "swing" | "air" | Bowl;

export const FOODS = ["seeds", "pellets", "fruit"] as const;
type Bowl = (typeof FOODS)[number] | "water";

export interface Plan extends Act {
  station: Station;
}

const SECONDS_BETWEEN_SHUFFLES = 14;
const PRACTICE_SPEED = 0.85;

function idling(pet: Pet | undefined, time: number): Plan {
  if (pet?.mood === "glum") {
    return { station: "home", clip: "glum" };
  }
  const shuffled = Math.floor(time / SECONDS_BETWEEN_SHUFFLES) % 2 === 1;
  return { station: shuffled ? "aside" : "home", clip: "perch" };
}

/** While the time stands still, so does an idle bird. */
export function planFor(pet: Pet | undefined, time: number): Plan {
  const trick = pet?.task.trick ?? "wave";
  switch (pet?.task.doing) {
    case "sleeping":
      return { station: "roost", clip: "sleep" };
    case "resting":
      return { station: "home", clip: pet.mood === "glum" ? "glum" : "rest" };
    case "eating":
      return { station: FOODS.find((food) => food === pet.task.food) ?? "pellets", clip: "eat" };
    case "drinking":
      return { station: "water", clip: "drink" };
    case "cuddling":
      return { station: "home", clip: "social" };
    case "practising":
      return { station: "stand", clip: trick, speed: PRACTICE_SPEED };
    case "performing":
      return { station: "stand", clip: trick };
    case "fumbling":
      return { station: "stand", clip: "fumble" };
    case "flying":
      return { station: "air", clip: "flap" };
    case "swinging":
      return { station: "swing", clip: "swing" };
    case "toying":
      return { station: "toy", clip: "play" };
    default:
      return idling(pet, time);
  }
}
