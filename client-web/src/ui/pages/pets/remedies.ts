// For each want, the one press that gives it.

import type { Intent } from "../../../net/requests";
import type { Climate, Pet, Want } from "../../../protocol.gen";
import { act } from "../../kit/connection/act";
import { openPart } from "../../route";
import { gold } from "../../text/wording";
import { mixedMeal, serve } from "./tabs/food";
import { pushSwing, rollBall } from "./tabs/play";
import { isOccupied, type PetProps } from "./tabs/props";

export interface Remedy {
  label: string;
  give: () => unknown;
}

export function command(label: string, intent: Intent): Remedy {
  return { label, give: () => act(intent) };
}

function meal(props: PetProps): Remedy | undefined {
  const { foods, price } = mixedMeal(props);
  if (foods.length === 0) {
    return undefined;
  }
  return { label: `Feed, ${gold(price)}`, give: () => serve(props.species, foods) };
}

function changeOfAir({ species, pet }: PetProps, wanted: "warm" | "cool"): Remedy | undefined {
  const set = (label: string, climate: Climate) =>
    command(label, { type: "pet.climate", species, climate });
  if (pet.appliance === "none") {
    return set(wanted === "warm" ? "Lamp on" : "Mister on", wanted);
  }
  const running = pet.appliance === "lamp" ? "warm" : "cool";
  if (running === wanted) {
    return undefined;
  }
  return set(running === "warm" ? "Lamp off" : "Mister off", "natural");
}

function game({ species, pet }: PetProps): Remedy {
  return species === "macaw"
    ? { label: "Swing", give: pushSwing }
    : { label: "Play ball", give: () => rollBall(pet) };
}

/** Whether it is seeing to a need by itself, which a game would interrupt. */
export function isRecovering({ task, wants }: Pet): boolean {
  const needsItsRest = task.doing === "resting" && wants.includes("rest");
  return needsItsRest || task.doing === "eating" || task.doing === "drinking";
}

/** Undefined if it cannot be given just now, or is already on its way. */
export function remedyFor(want: Want, props: PetProps): Remedy | undefined {
  const { species, pet } = props;
  const free = !isOccupied(pet) && !pet.task.with_keeper && !isRecovering(pet);
  switch (want) {
    case "food":
    case "variety":
      return meal(props);
    case "water":
      return command("Refill", { type: "pet.water", species });
    case "cleaning":
      return command("Clean", { type: "macaw.clean" });
    case "warmth":
      return changeOfAir(props, "warm");
    case "cooling":
      return changeOfAir(props, "cool");
    case "rest":
      return free ? command("Rest", { type: "pet.rest", species }) : undefined;
    case "company":
      return free ? command("Cuddle", { type: "pet.cuddle", species }) : undefined;
    case "play":
      return free && !pet.hindrance ? game(props) : undefined;
    case "finery":
      return free && pet.in_use.length === 0
        ? { label: "Dress up", give: () => openPart("things") }
        : undefined;
  }
}
