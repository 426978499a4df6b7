// What there is to do while a newcomer waits for a stray.

import {
  Award,
  BookMarked,
  Box,
  Flag,
  type LucideIcon,
  MessagesSquare,
  PenLine,
  ScrollText,
  Sprout,
  TreePalm,
} from "lucide-preact";
import type { State } from "../../../protocol.gen";
import { atTrap, selectedBird } from "../../../state/view";
import { page } from "../../route";
import { birdsOf } from "../birds/roster";

interface Suggestion {
  Icon: LucideIcon;
  words: string;
  /** What it is good for. */
  gain: string;
  href: string;
  /** The keeper is at it already. */
  isOpen: boolean;
  isPossible?: boolean;
}

export function suggestions(state: State): Suggestion[] {
  const birds = birdsOf(state);
  const bird = birds[state.loft.day % birds.length];
  const all: Suggestion[] = [
    {
      Icon: TreePalm,
      words: state.macaw ? "teach your macaw" : "adopt a macaw",
      gain: state.macaw ? "Its tricks earn coins." : "It is free, and its tricks earn coins.",
      href: state.macaw ? "#/aviary/tricks" : "#/aviary",
      isOpen: page.value === "aviary",
    },
    {
      Icon: Box,
      words: "practise a catch",
      gain: "A real stray gives you one try a day.",
      href: "#/loft/trap",
      isOpen: atTrap.value,
      isPossible: !state.stray,
    },
    {
      Icon: Sprout,
      words: state.hedgehog ? "go foraging" : "adopt a hedgehog",
      gain: state.hedgehog ? "Your hedgehog's finds sell." : "It is free, and its finds sell.",
      href: state.hedgehog ? "#/garden/explore" : "#/garden",
      isOpen: page.value === "garden",
    },
    {
      Icon: PenLine,
      words: "get to know a bird",
      gain: "See what it could become, and give it a name.",
      href: `#/outside/bird/${bird?.id}`,
      isOpen: selectedBird.value !== undefined,
      isPossible: bird !== undefined,
    },
    {
      Icon: BookMarked,
      words: "see what may come",
      gain: "Every breed, and the lure that draws it.",
      href: "#/studbook",
      isOpen: page.value === "studbook",
    },
    {
      Icon: Award,
      words: "try a show",
      gain: "Even a shy bird can be entered, and the best win prizes.",
      href: "#/shows",
      isOpen: page.value === "shows",
    },
    {
      Icon: Flag,
      words: "size up the races",
      gain: "See how your birds rate against the rivals.",
      href: "#/races",
      isOpen: page.value === "races",
    },
    {
      Icon: ScrollText,
      words: "read the orders",
      gain: "The townsfolk pay well for birds that you breed.",
      href: "#/orders",
      isOpen: page.value === "orders",
    },
    {
      Icon: MessagesSquare,
      words: "look in on the town",
      gain: "Say hello, or visit another keeper's loft.",
      href: "#/town",
      isOpen: page.value === "town",
    },
  ];
  return all.filter(({ isPossible = true }) => isPossible);
}

/** For the guide's card: another each day. */
export function todaysSuggestion(state: State): Suggestion {
  const all = suggestions(state);
  const fromTodays = [...all.slice((state.loft.day - 1) % all.length), ...all];
  return fromTodays.find(({ isOpen }) => !isOpen) as Suggestion;
}
