// What becomes of a bird drawn in a mix, in words, for the winner and for the bird's keeper.

import { Bird, CircleDot, Egg, HandHeart } from "lucide-preact";
import type { GameEvent } from "../../../protocol.gen";
import type { Message } from "../../kit/displays/message";
import { breedName, townsperson } from "../../text/catalog";
import { KeeperLink } from "../keepers/keeper-link";
import { he, him } from "../rings/drawn-bird";

type DrawnEvent = Extract<GameEvent, { kind: `drawn_${string}` | `kit_bird_${string}` }>;

export function isOfDrawnBird(event: GameEvent): event is DrawnEvent {
  return /^(drawn|kit_bird)_/.test(event.kind);
}

export function describeDrawnBird(event: DrawnEvent): Message {
  const computer = "townsperson" in event && event.townsperson;
  const keeperName = computer ? townsperson(computer).name : event.keeper;
  const keeper = <KeeperLink id={event.keeper_id} name={keeperName} />;
  const bird = (
    <>
      {breedName(event)}, <bdi class="name">{event.name}</bdi>
    </>
  );
  switch (event.kind) {
    case "drawn_came":
      return {
        Icon: Bird,
        tone: "good",
        text: (
          <>
            Your flock drew down {keeper}'s {bird}.
          </>
        ),
      };
    case "drawn_caught":
      return {
        Icon: CircleDot,
        tone: "good",
        text: (
          <>
            You caught {keeper}'s {bird}, and hung up the ring.
          </>
        ),
      };
    case "drawn_sent":
      return {
        Icon: HandHeart,
        tone: "good",
        text: (
          <>
            You sent home {keeper}'s {bird}, for a point.
          </>
        ),
      };
    case "drawn_paired":
      return {
        Icon: Egg,
        tone: "good",
        text: (
          <>
            You have a clutch from {keeper}'s {bird}.
          </>
        ),
      };
    case "kit_bird_caught":
      return {
        Icon: CircleDot,
        tone: "warn",
        text: (
          <>
            A ring for {keeper}, who caught your {bird}. Never fear: {he(event)} is still yours.
          </>
        ),
      };
    case "kit_bird_sent":
      return {
        Icon: HandHeart,
        tone: "good",
        text: (
          <>
            Your {bird}, was sent home by {keeper}, who takes a point for it.
          </>
        ),
      };
    case "kit_bird_paired":
      return {
        Icon: Egg,
        tone: "warn",
        text: (
          <>
            Word from {keeper}: “I caught your {bird}, and I'm breeding from {him(event)}.”
          </>
        ),
      };
  }
}
