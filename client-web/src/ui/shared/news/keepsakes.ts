import { PawPrint } from "lucide-preact";
import type { KeepsakeEvent } from "../../../protocol.gen";
import { type Message, sentence } from "../../kit/displays/message";
import { haulInWords } from "../loft/finds";

/** Of one dusk. */
export function describeKeepsakes(events: KeepsakeEvent[]): Message {
  const deed = ` brought home ${haulInWords(events.map(({ find }) => find))} for the roof.`;
  return { Icon: PawPrint, tone: "good", text: sentence("", events[0]?.name, deed) };
}
