// Acts on what the player clicks in the habitat.

import { useEffect } from "preact/hooks";
import { onPetTouched, type Touchable } from "../../state/pets";
import { act } from "../act";
import { mixedMeal, serve } from "./food";
import type { Keeping } from "./keeping";
import { pushSwing, rollBall } from "./play";
import { openTab } from "./tabs";

function feed(keeping: Keeping): Promise<unknown> {
  openTab(keeping.species, "food");
  return serve(keeping.species, mixedMeal(keeping).foods);
}

const RESPONSES: Record<Touchable, (keeping: Keeping) => Promise<unknown>> = {
  pet: ({ species }) => act({ type: "pet.cuddle", species }),
  bowl: feed,
  water: ({ species }) => act({ type: "pet.water", species }),
  swing: pushSwing,
  toy: () => act({ type: "macaw.play" }),
  ball: ({ pet }) => rollBall(pet),
};

export function useTouches(keeping: Keeping): void {
  useEffect(
    () => onPetTouched((species, what) => species === keeping.species && RESPONSES[what](keeping)),
    [keeping],
  );
}
