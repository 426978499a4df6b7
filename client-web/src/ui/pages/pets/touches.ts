// Acts on what the player clicks in the habitat.

import { Droplet, type LucideIcon, Utensils } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { petTouches, type Touchable } from "../../../state/pets";
import { act } from "../../kit/connection/act";
import { showToast } from "../../kit/displays/toasts";
import { unfoldSheet } from "../../kit/panels/sheet-height";
import { openPart } from "../../route";
import { gold, listed } from "../../text/wording";
import { mixedMeal, serve } from "./tabs/food";
import { pushSwing, rollBall } from "./tabs/play";
import type { PetProps } from "./tabs/props";

/** A click on a dish has no price on it and may change little in the picture, so it is told. */
function report(Icon: LucideIcon, text: string): void {
  showToast({ Icon, tone: "plain", text }, "dishes");
}

async function feed(props: PetProps): Promise<void> {
  const { foods, price } = mixedMeal(props);
  openPart("food");
  unfoldSheet();
  if (foods.length === 0) {
    report(Utensils, "Nothing added: each food is there already, or costs more than you have.");
  } else if (await serve(props.species, foods)) {
    report(Utensils, `You served ${listed(foods)} for ${gold(price)}.`);
  }
}

async function refill({ species }: PetProps): Promise<void> {
  if (await act({ type: "pet.water", species })) {
    report(Droplet, "You poured fresh water.");
  }
}

const RESPONSES: Record<Touchable, (props: PetProps) => Promise<unknown>> = {
  pet: ({ species }) => act({ type: "pet.cuddle", species }),
  bowl: feed,
  water: refill,
  swing: pushSwing,
  toy: () => act({ type: "macaw.play" }),
  ball: ({ pet }) => rollBall(pet),
};

export function useTouches(props: PetProps): void {
  useEffect(
    () =>
      petTouches.listen(({ species, what }) => species === props.species && RESPONSES[what](props)),
    [props],
  );
}
