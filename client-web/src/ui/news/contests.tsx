// The events of races and shows, in words.

import { Flag } from "lucide-preact";
import type { EnteredEvent, PlacedEvent } from "../../protocol.gen";
import { sentence, type Telling } from "./telling";

export function tellContest(event: EnteredEvent | PlacedEvent): Telling {
  const deed = event.kind === "entered" ? " was basketed." : ` came home in place ${event.place}.`;
  return { Icon: Flag, tone: "plain", text: sentence("", event.name, deed) };
}
