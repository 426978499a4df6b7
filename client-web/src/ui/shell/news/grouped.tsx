// The career's news. Much can happen at one dusk, so like events are told as one, the weightiest
// first and one at a time, and the tail is left to the journal.

import { BookOpen } from "lucide-preact";
import type { GameEvent } from "../../../protocol.gen";
import { msUntilHatched } from "../../../state/nests";
import { tellLater } from "../../../state/unseen-news";
import type { Message } from "../../kit/displays/message";
import { showToast } from "../../kit/displays/toasts";
import { describeEvent } from "../../shared/news/describe-event";
import { nameList } from "../../text/wording";

const MOST_TOLD = 4;
const PAUSE_MS = 3000;

/** The weightiest first. Each has what follows the names, where several birds share the news. */
const GROUPED_KINDS = {
  lost: " did not come home, but may yet turn up.",
  walked_in: " walked in at last!",
  hatched: " hatched.",
  registered: " are firsts for the realm, and the register credits you.",
  toss_return: " came home from the toss.",
  gone: " were given up as lost for good.",
  retired: " retired to the roll of honour.",
  goal: undefined,
  fledged: " left the nest.",
  tamed: " trust you now.",
  new_breed: " brought new breeds to your studbook.",
  new_colour: " brought new colours to your studbook.",
  proven: " proved to carry hidden genes.",
} satisfies Partial<Record<GameEvent["kind"], string | undefined>>;

type GroupedEvent = Extract<GameEvent, { kind: keyof typeof GROUPED_KINDS }>;

export function isGroupedNews(event: GameEvent): event is GroupedEvent {
  return event.kind in GROUPED_KINDS;
}

/** Events of one kind. */
function tellAsOne(events: GroupedEvent[]): Message[] {
  const [first] = events;
  const birds = new Map(
    events.flatMap((event) => ("bird" in event ? [[event.bird, event.name]] : [])),
  );
  if (!first || birds.size < 2) {
    return events.map(describeEvent);
  }
  const text = (
    <>
      <span class="name">{nameList([...birds.values()])}</span>
      {GROUPED_KINDS[first.kind]}
    </>
  );
  return [{ ...describeEvent(first), text }];
}

function theRest(count: number): Message {
  const text = (
    <>
      And {count} more pieces of news, in the <a href="#/journal">Journal</a>.
    </>
  );
  return { Icon: BookOpen, tone: "plain", text };
}

export function announceGrouped(events: GroupedEvent[]): void {
  const messages = Object.keys(GROUPED_KINDS).flatMap((kind) =>
    tellAsOne(events.filter((event) => event.kind === kind)),
  );
  if (messages.length > MOST_TOLD) {
    const untold = messages.splice(MOST_TOLD - 1);
    messages.push(theRest(untold.length));
  }
  messages.forEach((message, turn) => {
    tellLater(() => showToast(message, `story-${turn % 2}`), msUntilHatched() + turn * PAUSE_MS);
  });
}
