// Dusk and the hand-feeding as live news, which can add what the loft now shows to the bare event.

import type { DayEvent, GameEvent, HandFedEvent, State } from "../../../protocol.gen";
import type { Message } from "../../kit/displays/message";
import { birdsOf, isTame } from "../../shared/birds/roster";
import { describeEvent, feedBill } from "../../shared/news/describe-event";
import { rules } from "../../text/catalog";
import { isolated, listedInPart } from "../../text/wording";

function withMore(event: GameEvent, ...sentences: (string | false)[]): Message {
  const message = describeEvent(event);
  const text = (
    <>
      {message.text} {sentences.filter(Boolean).join(" ")}
    </>
  );
  return { ...message, text };
}

export function describeDusk(day: DayEvent, alongside: GameEvent[], now: State): Message {
  const luredNone = day.flock_size > 0 && now.loft.has_trap && !now.stray;
  const feed = alongside.find((event) => event.kind === "feed");
  return withMore(
    day,
    luredNone && "No stray tonight.",
    feed !== undefined && feed.coins > 0 && feedBill(feed),
  );
}

export function describeFeeding(feeding: HandFedEvent, now: State): Message {
  const bonds = birdsOf(now)
    .filter((bird) => !isTame(bird))
    .sort((one, other) => other.bond - one.bond)
    .map(({ name, bond }) => `${isolated(name)} ${bond}`);
  return withMore(
    feeding,
    bonds.length > 0 && `Bond: ${listedInPart(bonds)}, of ${rules().bond_to_fly}.`,
  );
}
