// Where each goal is worked at.

import type { GoalId, State } from "../../../protocol.gen";
import { atTrap, selectedBird } from "../../../state/view";
import { type Page, type Part, page, part } from "../../route";
import { formatAddress } from "../../route/address";

export interface GoalPlace {
  name: string;
  page: Page;
  /** The attributes of a link to it. */
  link: { href: string };
  isOpen: () => boolean;
}

/** It is the open page, with no card or Trap over it. */
function shows(wanted: Page): boolean {
  return page.value === wanted && !atTrap.value && !selectedBird.value;
}

function onPage(name: string, wanted: Page): GoalPlace {
  return { name, page: wanted, link: { href: `#/${wanted}` }, isOpen: () => shows(wanted) };
}

function inPart<Of extends Page>(name: string, on: Of, wanted: Part<Of>): GoalPlace {
  return {
    name,
    page: on,
    link: { href: formatAddress({ page: on, part: wanted }) },
    isOpen: () => shows(on) && part.value === wanted,
  };
}

function inLoft(name: string, wanted: Part<"loft"> = "birds"): GoalPlace {
  return inPart(name, "loft", wanted);
}

export function inShop(wanted: Part<"shop">): GoalPlace {
  return inPart("Shop", "shop", wanted);
}

export function inStudbook(wanted: Part<"studbook">): GoalPlace {
  return inPart("Studbook", "studbook", wanted);
}

export const BIRD_LIST = inLoft("Loft");
export const OUTSIDE = inPart("Outside", "outside", "flock");
export const WAITING = inPart("Outside", "outside", "waiting");
const TOSS = onPage("Toss", "toss");
const RACES = onPage("Races", "races");
const DERBY = inPart("Derby", "races", "derby");
const PAIRING = inLoft("Pairing", "pairing");
export const TRAP: GoalPlace = {
  name: "The Trap",
  page: "loft",
  link: { href: "#/loft/trap" },
  isOpen: () => atTrap.value,
};

const PLACES: Record<GoalId, GoalPlace> = {
  fly_flock: OUTSIDE,
  buy_trap: inShop("buy"),
  tame_bird: BIRD_LIST,
  first_catch: OUTSIDE,
  first_toss: TOSS,
  first_race: RACES,
  club_win: RACES,
  regional_win: RACES,
  national_win: RACES,
  classic_win: RACES,
  derby_entry: DERBY,
  derby_win: DERBY,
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
