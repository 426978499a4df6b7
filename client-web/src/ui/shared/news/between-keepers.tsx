// The events between two keepers, in words: the market, stud service, ringed strays and notes.

import {
  HandCoins,
  HandHeart,
  HeartHandshake,
  House,
  Scale,
  StickyNote,
  Wind,
} from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { GameEvent } from "../../../protocol.gen";
import { earnings, type Message, sentence } from "../../kit/displays/message";
import { breedName } from "../../text/catalog";
import { gold, withArticle } from "../../text/wording";
import { KeeperLink } from "../keepers/keeper-link";

const KINDS = [
  "market_sold",
  "market_bought",
  "stud_hired",
  "ringed_sent",
  "ringed_kept",
  "ringed_missed",
  "returned",
  "adopted",
  "note_left",
] as const;

type EventBetweenKeepers = Extract<GameEvent, { kind: (typeof KINDS)[number] }>;

export function isBetweenKeepers(event: GameEvent): event is EventBetweenKeepers {
  return KINDS.some((kind) => kind === event.kind);
}

export function describeBetweenKeepers(event: EventBetweenKeepers): Message {
  if (event.kind === "ringed_missed") {
    const text = sentence("", event.name, " is no longer lost, and went on its way.");
    return { Icon: Wind, tone: "warn", text };
  }
  if (event.kind === "note_left") {
    const text = (
      <>
        A visitor, <KeeperLink id={event.keeper_id} name={event.keeper} />, left{" "}
        <a href="#/visit">a note on your loft</a>.
      </>
    );
    return { Icon: StickyNote, tone: "good", text };
  }
  const naming = (before: string, between: string, after: string): ComponentChildren => (
    <>
      {sentence(before, event.name, between)}
      <KeeperLink id={event.keeper_id} name={event.keeper} />
      {after}
    </>
  );
  switch (event.kind) {
    case "market_sold": {
      const text = naming("", " was bought by ", `. You got ${gold(event.coins)}.`);
      return { Icon: HandCoins, tone: "good", text };
    }
    case "market_bought": {
      const kind = `, ${withArticle(breedName(event))}, from `;
      const text = naming("You bought ", kind, ` for ${gold(event.coins)}.`);
      return { Icon: Scale, tone: "good", text };
    }
    case "stud_hired": {
      const text = naming("", " was hired at stud by ", `. You got ${gold(event.coins)}.`);
      return { Icon: HeartHandshake, tone: "good", text };
    }
    case "ringed_sent": {
      const text = naming("You sent ", " home to ", `.${earnings(event.coins)}`);
      return { Icon: HandHeart, tone: "good", text };
    }
    case "ringed_kept":
      return { Icon: House, tone: "good", text: naming("You kept ", ", who was lost by ", ".") };
    case "returned": {
      const text = naming("Your lost ", " was found and sent home by ", "!");
      return { Icon: HandHeart, tone: "good", text };
    }
    case "adopted":
      return {
        Icon: House,
        tone: "warn",
        text: naming("Your lost ", " has a new home with ", "."),
      };
  }
}
