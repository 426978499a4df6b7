// Dusk and the hand-feeding as live news, which can add what the loft now shows to the bare event.

import type { DayEvent, GameEvent, HandFedEvent, State } from "../../protocol.gen";
import { birdsOf, isTame } from "../birds/roster";
import { rules } from "../catalog";
import { gold, isolated, listed } from "../wording";
import { tell } from "./tell";
import type { Telling } from "./telling";

const MOST_NAMED = 3;

function withMore(event: GameEvent, ...sentences: (string | false)[]): Telling {
  const telling = tell(event);
  const text = (
    <>
      {telling.text} {sentences.filter(Boolean).join(" ")}
    </>
  );
  return { ...telling, text };
}

/** No event names the feed bill. It is what the purse lost, unless something else moved it too. */
export function tellDusk(
  day: DayEvent,
  alongside: GameEvent[],
  spent: number,
  now: State,
): Telling {
  const luredNone = day.flock_size > 0 && now.loft.has_trap && !now.stray;
  const onFeedAlone = spent > 0 && !alongside.some((event) => "coins" in event && event.coins > 0);
  return withMore(
    day,
    luredNone && "No stray tonight.",
    onFeedAlone && `Feed cost ${gold(spent)}.`,
  );
}

export function tellFeeding(feeding: HandFedEvent, now: State): Telling {
  const bonds = birdsOf(now)
    .filter((bird) => !isTame(bird))
    .sort((one, other) => other.bond - one.bond)
    .slice(0, MOST_NAMED)
    .map(({ name, bond }) => `${isolated(name)} ${bond}`);
  return withMore(
    feeding,
    bonds.length > 0 && `Bond: ${listed(bonds)}, of ${rules().bond_to_fly}.`,
  );
}
