// Where each goal is worked at.

import type { GoalId, State } from "../../protocol.gen";
import { atTrap } from "../../state/view";
import {
  type LoftPart,
  loftPart,
  openLoftPart,
  openPage,
  openTrap,
  type Page,
  page,
} from "../route";
import { type Counter, counter } from "../shop/counter";
import { type Chapter, chapter } from "../studbook/chapter";

export interface GoalPlace {
  name: string;
  go: () => void;
  isOpen: () => boolean;
}

function onPage(name: string, wanted: Page): GoalPlace {
  return { name, go: () => openPage(wanted), isOpen: () => page.value === wanted };
}

function inLoft(name: string, part?: LoftPart): GoalPlace {
  return {
    name,
    go: () => openLoftPart(part),
    isOpen: () => page.value === "loft" && loftPart.value === part,
  };
}

function inShop(wanted: Counter): GoalPlace {
  return {
    name: "Shop",
    go() {
      counter.value = wanted;
      openPage("shop");
    },
    isOpen: () => page.value === "shop" && counter.value === wanted,
  };
}

export function inStudbook(wanted: Chapter): GoalPlace {
  return {
    name: "Studbook",
    go() {
      chapter.value = wanted;
      openPage("studbook");
    },
    isOpen: () => page.value === "studbook" && chapter.value === wanted,
  };
}

const OUTSIDE = onPage("Outside", "outside");
const TOSS = onPage("Toss", "toss");
const RACES = onPage("Races", "races");
const PAIRING = inLoft("Pairing", "pairing");
const TRAP: GoalPlace = { name: "The Trap", go: openTrap, isOpen: () => atTrap.value };

const PLACES: Record<GoalId, GoalPlace> = {
  fly_flock: OUTSIDE,
  buy_trap: inShop("buy"),
  tame_bird: inLoft("Loft"),
  first_catch: OUTSIDE,
  first_toss: TOSS,
  first_race: RACES,
  club_win: RACES,
  regional_win: RACES,
  national_win: RACES,
  classic_win: RACES,
  show_win: onPage("Shows", "shows"),
  first_trade: onPage("Market", "market"),
  first_pairing: PAIRING,
  first_chicks: inLoft("Nests", "nests"),
  more_perches: inShop("buy"),
  prove_carrier: PAIRING,
  five_breeds: OUTSIDE,
  decorate: inShop("decorate"),
  long_toss: TOSS,
  ten_colours: inStudbook("colours"),
  catch_rare: OUTSIDE,
  grade_up: PAIRING,
  twenty_breeds: inStudbook("breeds"),
  every_colour: inStudbook("colours"),
  every_breed: inStudbook("breeds"),
};

export function placeOf(goal: GoalId, state: State): GoalPlace {
  return goal === "first_catch" && state.stray ? TRAP : PLACES[goal];
}
