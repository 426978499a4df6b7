// What the guide suggests while there is only waiting to do: another thing each day.

import type { State } from "../../protocol.gen";
import { atTrap, selectedBird } from "../../state/view";
import { birdsOf } from "../birds/roster";
import { page } from "../route";

interface Pastime {
  words: string;
  href: string;
}

const WATCHING: Pastime = { words: "watch them train", href: "#/outside" };

export function pastime(state: State): Pastime {
  const [bird] = birdsOf(state);
  const pastimes = [
    {
      words: "get to know a bird",
      href: `#/outside/bird/${bird?.id}`,
      apt: bird && !selectedBird.value,
    },
    { words: "adopt a macaw", href: "#/aviary", apt: !state.macaw },
    { words: "practise another catch", href: "#/loft/trap", apt: !state.stray && !atTrap.value },
    { words: "adopt a hedgehog", href: "#/garden", apt: !state.hedgehog },
    { words: "see what may come", href: "#/studbook", apt: page.value !== "studbook" },
    { words: "look in on the town", href: "#/town", apt: page.value !== "town" },
  ];
  const todays = (state.loft.day - 1) % pastimes.length;
  return pastimes.slice(todays).find(({ apt }) => apt) ?? WATCHING;
}
