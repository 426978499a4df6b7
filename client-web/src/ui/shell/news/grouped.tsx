// The career's news. Much can happen at one dusk, so like events are told as one, the weightiest
// first and one at a time, and the tail is left to the journal.

import { BookOpen } from "lucide-preact";
import type { GameEvent } from "../../../protocol.gen";
import { msUntilHatched } from "../../../state/nests";
import { tellLater } from "../../../state/unseen-news";
import type { Telling } from "../../kit/displays/message";
import { showToast } from "../../kit/displays/toasts";
import { tell } from "../../shared/news/describe-event";
import { nameList } from "../../text/wording";

const MOST_TOLD = 4;
const PAUSE_MS = 3000;

/** The weightiest first. Each has what follows the names, where several birds share the news. */
const STORIES = {
  lost: " did not come home, but may yet turn up.",
  walked_in: " walked in at last!",
  hatched: " hatched.",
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

type Story = Extract<GameEvent, { kind: keyof typeof STORIES }>;

export function isStory(event: GameEvent): event is Story {
  return event.kind in STORIES;
}

/** Events of one kind. */
function tellAsOne(events: Story[]): Telling[] {
  const [first] = events;
  const birds = new Map(
    events.flatMap((event) => ("bird" in event ? [[event.bird, event.name]] : [])),
  );
  if (!first || birds.size < 2) {
    return events.map(tell);
  }
  const text = (
    <>
      <span class="name">{nameList([...birds.values()])}</span>
      {STORIES[first.kind]}
    </>
  );
  return [{ ...tell(first), text }];
}

function theRest(count: number): Telling {
  const text = (
    <>
      And {count} more pieces of news, in the <a href="#/journal">Journal</a>.
    </>
  );
  return { Icon: BookOpen, tone: "plain", text };
}

export function announceStories(events: Story[]): void {
  const tellings = Object.keys(STORIES).flatMap((kind) =>
    tellAsOne(events.filter((event) => event.kind === kind)),
  );
  if (tellings.length > MOST_TOLD) {
    const untold = tellings.splice(MOST_TOLD - 1);
    tellings.push(theRest(untold.length));
  }
  tellings.forEach((telling, turn) => {
    tellLater(() => showToast(telling, `story-${turn % 2}`), msUntilHatched() + turn * PAUSE_MS);
  });
}
