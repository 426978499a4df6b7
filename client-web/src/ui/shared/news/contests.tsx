// The events of races and shows, in words.

import { Award, Crown, Flag, PackageCheck, Trophy } from "lucide-preact";
import type {
  DerbyEnteredEvent,
  DerbyPlacedEvent,
  EnteredEvent,
  PlacedEvent,
} from "../../../protocol.gen";
import { earnings, type Message, sentence } from "../../kit/displays/message";
import { CONTEST_NAMES, DERBY_PODIUM } from "../../text/contests";
import { counted, gold, ordinal } from "../../text/wording";

export function describeContestEvent(event: EnteredEvent | PlacedEvent): Message {
  const { name, contest, coins } = event;
  const title = contest === "show" ? "show" : CONTEST_NAMES[contest];
  if (event.kind === "entered") {
    const text = sentence("", name, ` was basketed for the ${title}, for ${gold(coins)}.`);
    return { Icon: PackageCheck, tone: "plain", text };
  }
  const deed =
    event.place === 1 ? `won the ${title}!` : `came ${ordinal(event.place)} in the ${title}.`;
  const text = sentence("", name, ` ${deed}${earnings(coins)}`);
  if (coins === 0) {
    return { Icon: Flag, tone: "plain", text };
  }
  return { Icon: contest === "show" ? Award : Trophy, tone: "good", text };
}

export function describeDerbyEvent(event: DerbyEnteredEvent | DerbyPlacedEvent): Message {
  if (event.kind === "derby_entered") {
    return { Icon: Crown, tone: "plain", text: sentence("", event.name, " is your Derby bird.") };
  }
  const { name, place, field } = event;
  const deed =
    place === 1
      ? `won the Derby, from a field of ${counted(field, "bird")}!`
      : `came ${ordinal(place)} of ${counted(field, "bird")} in the Derby.`;
  return {
    Icon: Crown,
    tone: place <= DERBY_PODIUM ? "good" : "plain",
    text: sentence("", name, ` ${deed}`),
  };
}
