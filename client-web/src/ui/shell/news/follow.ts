// Turns live events into news.

import { computed } from "@preact/signals";
import { HandCoins, TrendingUp, Wifi } from "lucide-preact";
import { sendQuietly } from "../../../net/outbox";
import { link } from "../../../net/socket";
import type { GameEvent, SoldEvent, TrainingEvent } from "../../../protocol.gen";
import { game, gameEvents } from "../../../state/game";
import { followUnseenNews } from "../../../state/unseen-news";
import type { Telling } from "../../kit/displays/message";
import { SHOWN_ELSEWHERE, showToast } from "../../kit/displays/toasts";
import { occasionOf } from "../../shared/event-cards/notable-events";
import { guideStep } from "../../shared/guide/steps";
import { tell } from "../../shared/news/describe-event";
import { recordGains } from "../../shared/news/gains";
import { counted, gold, listed } from "../../text/wording";
import { tellDusk, tellFeeding } from "./day";
import { announceStories, isStory } from "./grouped";
import { announceHawk } from "./hawk";

const ANNOUNCEMENT_SHOWN_MS = 60_000;
const DUSK_SHOWN_MS = 7000;
const TOLD_AT_THE_TRAP: GameEvent["kind"][] = [
  "stray_arrived",
  "stray_caught",
  "ringed_sent",
  "ringed_kept",
];

function sumUpTraining(gains: TrainingEvent[]): Telling {
  const stats = [...new Set(gains.map((gain) => gain.stat))];
  const totals = stats.map(
    (stat) => `${gains.filter((gain) => gain.stat === stat).length} ${stat}`,
  );
  return { Icon: TrendingUp, tone: "plain", text: `The flock gained ${listed(totals)}.` };
}

function sumUpSales(sales: SoldEvent[]): Telling {
  const coins = sales.reduce((sum, sale) => sum + sale.coins, 0);
  const text = `You sold ${counted(sales.length, "bird")} for ${gold(coins)}.`;
  return { Icon: HandCoins, tone: "plain", text };
}

/** The Trap's panel tells its own turns, and the news of dusk has the feed in it. */
function isNews(event: GameEvent): boolean {
  return event.kind !== "trap" && event.kind !== "feed" && !isStory(event);
}

/** The guide's card moves on at such a goal, and a toast would only say the same. */
function isGuideStep(event: GameEvent): boolean {
  return event.kind === "goal" && event.coins === 0 && guideStep.peek() !== undefined;
}

function hasMoment(event: GameEvent): boolean {
  return Boolean(game.value && !isStory(event) && occasionOf(event, game.value));
}

/** Tells the events of one message. Several gains or several sales make one piece of news. */
function announce(events: GameEvent[]): void {
  const state = game.peek();
  const gains = events.filter((event) => event.kind === "training");
  const sales = events.filter((event) => event.kind === "sold");
  recordGains(gains);
  announceStories(events.filter(isStory).filter((story) => !isGuideStep(story)));
  for (const event of events) {
    if (event.kind === "hawk") {
      announceHawk(event);
    } else if (event.kind === "day" && state) {
      showToast(tellDusk(event, events, state), "dusk", DUSK_SHOWN_MS);
    } else if (event.kind === "hand_fed" && state) {
      showToast(tellFeeding(event, state), "routine");
    } else if (event.kind === "training") {
      const telling = gains.length > 1 ? sumUpTraining(gains) : tell(event);
      showToast({ ...telling, unspoken: true }, "routine");
    } else if (event.kind === "sold" && sales.length > 1) {
      showToast(sumUpSales(sales), "routine");
    } else if (TOLD_AT_THE_TRAP.includes(event.kind) || hasMoment(event)) {
      showToast(tell(event), SHOWN_ELSEWHERE);
    } else if (event.kind === "announcement") {
      showToast(tell(event), event.kind, ANNOUNCEMENT_SHOWN_MS);
    } else if (isNews(event)) {
      const telling = tell(event);
      const topic = "bird" in event ? `${event.kind}-${event.bird}` : event.kind;
      showToast(telling, telling.tone === "plain" ? "routine" : topic);
    }
  }
}

/** The notice of a lost connection only goes away, which a screen reader does not notice. */
function announceReconnections(): void {
  let wasCutOff = false;
  link.subscribe((now) => {
    if (now === "live" && wasCutOff) {
      showToast({ Icon: Wifi, tone: "plain", text: "Connected again." }, SHOWN_ELSEWHERE);
    }
    wasCutOff = now === "cut_off" || (wasCutOff && now === "connecting");
  });
}

export function followNews(): void {
  announceReconnections();
  followUnseenNews(
    computed(() => link.value === "live"),
    (through) => sendQuietly({ type: "news.mark_seen", through }),
  );
  const gathered: GameEvent[] = [];
  gameEvents.listen((event) => {
    // A message's events all come before the next microtask.
    if (gathered.push(event) === 1) {
      queueMicrotask(() => announce(gathered.splice(0)));
    }
  });
}
