// Turns the server's task into a spot and a clip.

import type { ShownPet } from "../../../state/pets";
import type { Frame } from "../../stage/habitat";
import type { Act } from "./movements";

/** All but the air are markers in the model, or the seat of the swing. */
export type Station = "home" | "aside" | "toy" | "roost" | "stand" | "swing" | "air" | Bowl;

export const FOODS = ["seeds", "pellets", "fruit"] as const;
type Bowl = (typeof FOODS)[number] | "water";

interface Plan extends Act {
  station: Station;
}

const SECONDS_BETWEEN_SHUFFLES = 14;
/** Where the keeper is likely to ask for more, the bird waits a little before it goes home. */
const LINGERS_AT: Station[] = ["stand", "swing"];
const LINGER_SECONDS = 6;
const PRACTICE_SPEED = 0.85;

/** Undefined while it has nothing to do. */
function planForTask(pet: ShownPet): Plan | undefined {
  const trick = pet.task.trick ?? "wave";
  switch (pet.task.doing) {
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
      return undefined;
  }
}

export class Routine {
  private lingering: Station | undefined;
  private idleSeconds = 0;

  plan(pet: ShownPet | undefined, frame: Frame): Plan {
    const busy = pet && planForTask(pet);
    if (busy) {
      this.lingering = LINGERS_AT.includes(busy.station) ? busy.station : undefined;
      this.idleSeconds = 0;
      return busy;
    }
    this.idleSeconds += frame.seconds;
    const clip = pet?.mood === "glum" ? "glum" : "perch";
    if (this.lingering && this.idleSeconds < LINGER_SECONDS) {
      return { station: this.lingering, clip };
    }
    const restless = clip === "perch" && !frame.calm;
    const shuffles = restless ? Math.floor(this.idleSeconds / SECONDS_BETWEEN_SHUFFLES) : 0;
    return { station: shuffles % 2 === 1 ? "aside" : "home", clip };
  }
}
