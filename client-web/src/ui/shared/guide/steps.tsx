// The guide to the first catch. Its step follows from the loft as it is now, so it keeps no
// progress of its own, and a keeper who runs ahead or strays from it is met where they are.

import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { State } from "../../../protocol.gen";
import { game } from "../../../state/game";
import { atTrap } from "../../../state/view";
import { Countdown } from "../../kit/displays/countdown";
import { sentence } from "../../kit/displays/message";
import { type Page, page } from "../../route";
import { birdsOf, canPractise, isLoftEmpty, isReadyToFly, isTame } from "../birds/roster";
import { watchingHawk } from "../flock/hawk";
import { hasNeverFlown, pickedBirds, readyFlock } from "../flock/picking";
import { BIRD_LIST, type GoalPlace, inShop, OUTSIDE, TRAP } from "../goals/places";
import { StrayOdds, WhyTheTrap } from "./reasons";

/** The controls that the guide can point at, besides the pages of the bar. */
type Control =
  | "fly"
  | "release"
  | "pick_all"
  | "buy_trap"
  | "buy_bird"
  | "trap"
  | "practise"
  | "hand_feed"
  | "stray"
  | "begin"
  | "move";

export interface Step {
  title: string;
  why: ComponentChildren;
  /** Left out while there is only waiting to do. */
  control?: Control;
  /** Left out for a control that is on every page. */
  place?: GoalPlace;
}

type Pointer = Pick<Step, "control" | "place">;

function atPicker(state: State): Pointer {
  const anyPicked = pickedBirds(birdsOf(state)).length > 0;
  return { control: anyPicked ? "release" : "pick_all", place: OUTSIDE };
}

/** A map may have no room for the button that flies the flock. */
const MAP_PAGES: Page[] = ["toss", "races", "shows"];

/** The flock goes up by the button over the scene where there is one, or else from Outside. */
function flying(state: State): Pointer {
  const floats =
    !OUTSIDE.isOpen() && !MAP_PAGES.includes(page.value) && readyFlock(state).length > 0;
  return floats ? { control: "fly" } : atPicker(state);
}

function catchStray({ stray, attempt }: State): Step | undefined {
  if (attempt && atTrap.value && !(attempt.practice && stray)) {
    return {
      title: "Read the bird",
      why: "Its posture tells you the move.",
      control: "move",
      place: TRAP,
    };
  }
  if (!stray || stray.frightened) {
    return undefined;
  }
  return {
    title: "Catch the stray",
    why: "It followed your flock down. Coax it under the Trap, and it is yours.",
    ...(atTrap.value ? { control: "begin", place: TRAP } : { control: "stray" }),
  };
}

function firstFlight(state: State): Step | undefined {
  if (!hasNeverFlown(state) || !birdsOf(state).some(isReadyToFly)) {
    return undefined;
  }
  return {
    title: "Fly your flock",
    why: "They are yours now, and they long to fly.",
    ...flying(state),
  };
}

function buyTrap(state: State): Step | undefined {
  if (state.loft.has_trap) {
    return undefined;
  }
  return {
    title: "Buy the Trap",
    why: <WhyTheTrap state={state} />,
    control: "buy_trap",
    place: inShop("buy"),
  };
}

function buyBird(state: State): Step | undefined {
  if (!isLoftEmpty(state)) {
    return undefined;
  }
  return {
    title: "Get a bird",
    why: "Your loft is empty, and only a flock can lure a stray.",
    control: "buy_bird",
    place: inShop("buy"),
  };
}

function flyAgain(state: State): Step | undefined {
  const birds = birdsOf(state);
  if (birds.some((bird) => bird.flew_today) || !birds.some(isReadyToFly)) {
    return undefined;
  }
  return {
    title: "Send them up again",
    why: "The flock comes home each dusk, and only one that flew today can lure a stray.",
    ...flying(state),
  };
}

function practise(state: State): Step | undefined {
  if (state.loft.practices > 0 || state.stray || !canPractise(state)) {
    return undefined;
  }
  return {
    title: "Practise a catch",
    why: "A real stray gives you one try a day. Learn on a bird of your own, for free.",
    control: "practise",
    place: TRAP,
  };
}

function handFeed(state: State): Step | undefined {
  if (state.loft.hand_fed_today || birdsOf(state).every(isTame)) {
    return undefined;
  }
  return {
    title: "Hand-feed the shy",
    why: "A handful each day wins a bird's trust, and then it flies with the rest.",
    control: "hand_feed",
    place: BIRD_LIST,
  };
}

function growFlock(state: State): Step | undefined {
  const idle = birdsOf(state).find((bird) => isReadyToFly(bird) && !bird.flew_today);
  if (!idle) {
    return undefined;
  }
  return {
    title: "Make the flock bigger",
    why: sentence("", idle.name, " is ready to fly, and each bird adds to the lure."),
    ...atPicker(state),
  };
}

function awaitDusk({ stray, loft }: State): Step {
  const timeLeft = <Countdown dayChanges={1} />;
  if (stray && stray.leaves_on_day > loft.day + 1) {
    return {
      title: "Try again tomorrow",
      why: <>The stray will have calmed down in {timeLeft}.</>,
    };
  }
  return {
    title: "Wait for dusk",
    why: (
      <>
        <StrayOdds /> The next is in {timeLeft}.
      </>
    ),
  };
}

/** The most pressing first. */
const STEPS = [catchStray, firstFlight, buyTrap, buyBird, flyAgain, practise, handFeed, growFlock];

export function isGuided({ loft }: State): boolean {
  return loft.strays_caught < loft.guided_until;
}

export const guideStep = computed<Step | undefined>(() => {
  const state = game.value;
  if (!state || !isGuided(state)) {
    return undefined;
  }
  return STEPS.map((step) => step(state)).find(Boolean) ?? awaitDusk(state);
});

/** The step's control, or else the next one on the way to it. */
const target = computed<Control | Page | undefined>(() => {
  const { control, place } = guideStep.value ?? {};
  if (!place || place.isOpen()) {
    return control;
  }
  return place === TRAP && BIRD_LIST.isOpen() ? "trap" : place.page;
});

export function isPointedAt(control: Control | Page): boolean {
  return target.value === control && !watchingHawk.value;
}
