// What the guide suggests while there is only waiting to do: another thing each day.

import type { State } from "../../protocol.gen";
import { birdsOf } from "../birds/roster";

interface Pastime {
  words: string;
  href: string;
}

export function pastime(state: State): Pastime {
  const [bird] = birdsOf(state);
  const offered = [
    bird && { words: "get to know a bird", href: `#/outside/bird/${bird.id}` },
    !state.macaw && { words: "adopt a macaw", href: "#/aviary" },
    !state.stray && { words: "practise another catch", href: "#/loft/trap" },
    !state.hedgehog && { words: "adopt a hedgehog", href: "#/garden" },
    { words: "see what may come", href: "#/studbook" },
    { words: "look in on the town", href: "#/town" },
  ].filter((each): each is Pastime => Boolean(each));
  return offered[(state.loft.day - 1) % offered.length] as Pastime;
}
