// The events of races and shows, in words.

import { Award, Flag, PackageCheck, Trophy } from "lucide-preact";
import type { EnteredEvent, PlacedEvent } from "../../../protocol.gen";
import { earnings, type Message, sentence } from "../../kit/displays/message";
import { CONTEST_NAMES } from "../../text/contests";
import { gold, ordinal } from "../../text/wording";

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
