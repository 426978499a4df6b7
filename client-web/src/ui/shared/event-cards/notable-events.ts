// Which events are worth more than a line of news, and what is said of each.

import type {
  DerbyPlacedEvent,
  GameEvent,
  HawkEvent,
  Id,
  LostEvent,
  MarketSoldEvent,
  NewColourEvent,
  OrderFilledEvent,
  PlacedEvent,
  RegisteredEvent,
  State,
} from "../../../protocol.gen";
import { breedName, colourName, townsperson } from "../../text/catalog";
import { CONTEST_NAMES, DERBY_PODIUM } from "../../text/contests";
import { counted, isolated, ordinal } from "../../text/wording";
import { rosettesOf } from "../birds/roster";

export interface NotableEvent {
  title: string;
  bird: Id;
  name: string;
  /** Follows the bird's name. */
  deed: string;
  coins?: number;
  /** The place on its rosette. */
  rosette?: number;
  /** Sad news has no confetti. That of a death stays until it is dismissed. */
  sorrow?: "loss" | "death";
}

function ofRace({ bird, name, contest, place, coins }: PlacedEvent, { loft }: State) {
  const title = loft.race_wins === 1 ? "Your first win!" : "A winner!";
  const deed = `won the ${CONTEST_NAMES[contest]}.`;
  return place === 1 ? { title, bird, name, deed, coins, rosette: place } : undefined;
}

function ofShow({ bird, name, place, coins }: PlacedEvent, { loft }: State) {
  const usual = place === 1 ? "Top of the show!" : "A rosette!";
  const title = rosettesOf(loft) === 1 ? "Your first rosette!" : usual;
  const deed = `was placed ${ordinal(place)} by the judge.`;
  return coins > 0 ? { title, bird, name, deed, coins, rosette: place } : undefined;
}

function ofDerby({ bird, name, place, field }: DerbyPlacedEvent) {
  const title = place === 1 ? "The Derby cup is yours!" : "Placed in the Derby!";
  const deed = `came ${ordinal(place)} of ${counted(field, "bird")}.`;
  return place <= DERBY_PODIUM ? { title, bird, name, deed, rosette: place } : undefined;
}

/** A colour that was bought or caught is no feat of breeding. */
function ofColour(event: NewColourEvent, { birds }: State) {
  const { bird, name, colour, day } = event;
  const isHatchling = birds[bird]?.hatched_on_day === day;
  const deed = `has hatched: the first ${colourName(colour)} pigeon in your studbook.`;
  return isHatchling ? { title: "A new colour!", bird, name, deed } : undefined;
}

function ofFirst(event: RegisteredEvent): NotableEvent {
  const { bird, name, colour } = event;
  const deed = `is the first ${colourName(colour)} ${breedName(event)} that anyone has bred here.`;
  return { title: "A first for the realm!", bird, name, deed };
}

function ofSale({ bird, name, coins, keeper }: MarketSoldEvent): NotableEvent {
  const deed = keeper ? `has a new home with ${isolated(keeper)}.` : "has a new home.";
  return { title: "Sold!", bird, name, deed, coins };
}

function ofOrder({ bird, name, coins, buyer }: OrderFilledEvent): NotableEvent {
  const deed = `has a new home with ${townsperson(buyer).name}.`;
  return { title: "Delivered!", bird, name, deed, coins };
}

function ofHawk({ bird, name, outcome }: HawkEvent): NotableEvent | undefined {
  const deed = "was taken by the hawk.";
  return outcome === "killed"
    ? { title: "Farewell", bird, name, deed, sorrow: "death" }
    : undefined;
}

function ofLoss({ bird, name }: LostEvent): NotableEvent {
  const deed = "has not come home from the toss, but may yet.";
  return { title: "Missing", bird, name, deed, sorrow: "loss" };
}

/** `state` is as the event left it, or later. */
export function notableEventOf(event: GameEvent, state: State): NotableEvent | undefined {
  switch (event.kind) {
    case "placed":
      return event.contest === "show" ? ofShow(event, state) : ofRace(event, state);
    case "derby_placed":
      return ofDerby(event);
    case "new_colour":
      return ofColour(event, state);
    case "registered":
      return ofFirst(event);
    case "market_sold":
      return ofSale(event);
    case "order_filled":
      return ofOrder(event);
    case "hawk":
      return ofHawk(event);
    case "lost":
      return ofLoss(event);
    default:
      return undefined;
  }
}
