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
import type { Keeping } from "./tabs/props";

/** A click on a dish has no price on it and may change little in the picture, so it is told. */
function report(Icon: LucideIcon, text: string): void {
  showToast({ Icon, tone: "plain", text }, "dishes");
}

async function feed(keeping: Keeping): Promise<void> {
  const { foods, price } = mixedMeal(keeping);
  openPart("food");
  unfoldSheet();
  if (foods.length === 0) {
    report(Utensils, "Nothing added: each food is there already, or costs more than you have.");
  } else if (await serve(keeping.species, foods)) {
    report(Utensils, `You served ${listed(foods)} for ${gold(price)}.`);
  }
}

async function refill({ species }: Keeping): Promise<void> {
  if (await act({ type: "pet.water", species })) {
    report(Droplet, "You poured fresh water.");
  }
}

const RESPONSES: Record<Touchable, (keeping: Keeping) => Promise<unknown>> = {
  pet: ({ species }) => act({ type: "pet.cuddle", species }),
  bowl: feed,
  water: refill,
  swing: pushSwing,
  toy: () => act({ type: "macaw.play" }),
  ball: ({ pet }) => rollBall(pet),
};

export function useTouches(keeping: Keeping): void {
  useEffect(
    () =>
      petTouches.listen(
        ({ species, what }) => species === keeping.species && RESPONSES[what](keeping),
      ),
    [keeping],
  );
}
