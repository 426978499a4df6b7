// Turns live events into news.

import { computed } from "@preact/signals";
import { HandCoins, TrendingUp, Wifi } from "lucide-preact";
import { sendQuietly } from "../../../net/outbox";
import { connectionStatus } from "../../../net/socket";
import type { GameEvent, SoldEvent, TrainingEvent } from "../../../protocol.gen";
import { game, gameEvents } from "../../../state/game";
import { followUnseenNews } from "../../../state/unseen-news";
import type { Message } from "../../kit/displays/message";
import { SHOWN_ELSEWHERE, showToast } from "../../kit/displays/toasts";
import { notableEventOf } from "../../shared/event-cards/notable-events";
import { guideStep } from "../../shared/guide/steps";
import { describeEvent } from "../../shared/news/describe-event";
import { recordGains } from "../../shared/news/gains";
import { describeKeepsakes } from "../../shared/news/keepsakes";
import { announceMix } from "../../shared/news/mixes";
import { counted, gold, listed } from "../../text/wording";
import { describeDusk, describeFeeding } from "./day";
import { announceGrouped, isGroupedNews } from "./grouped";
import { announceHawk } from "./hawk";

const LETTER_SHOWN_MS = 60_000;
const MIX_SHOWN_MS = 15_000;
const DUSK_SHOWN_MS = 7000;

/** The Trap's panel shows these, or the realm's notices do. */
const TOLD_ELSEWHERE: GameEvent["kind"][] = [
  "announcement",
  "stray_arrived",
  "stray_caught",
  "drawn_came",
  "drawn_caught",
  "ringed_sent",
  "ringed_kept",
];

function sumUpTraining(gains: TrainingEvent[]): Message {
  const stats = [...new Set(gains.map((gain) => gain.stat))];
  const totals = stats.map(
    (stat) => `${gains.filter((gain) => gain.stat === stat).length} ${stat}`,
  );
  return { Icon: TrendingUp, tone: "plain", text: `The flock gained ${listed(totals)}.` };
}

function sumUpSales(sales: SoldEvent[]): Message {
  const coins = sales.reduce((sum, sale) => sum + sale.coins, 0);
  const text = `You sold ${counted(sales.length, "bird")} for ${gold(coins)}.`;
  return { Icon: HandCoins, tone: "plain", text };
}

/** The Trap's panel tells its own turns, and the news of dusk has the feed in it. */
function isNews(event: GameEvent): boolean {
  return event.kind !== "trap" && event.kind !== "feed" && !isGroupedNews(event);
}

/** The guide's card moves on at such a goal, and a toast would only say the same. */
function isGuideStep(event: GameEvent): boolean {
  return event.kind === "goal" && event.coins === 0 && guideStep.peek() !== undefined;
}

function hasMoment(event: GameEvent): boolean {
  return Boolean(game.value && !isGroupedNews(event) && notableEventOf(event, game.value));
}

/** Tells the events of one message. Several gains or several sales make one piece of news. */
function announce(events: GameEvent[]): void {
  const state = game.peek();
  const gains = events.filter((event) => event.kind === "training");
  const sales = events.filter((event) => event.kind === "sold");
  const keepsakes = events.filter((event) => event.kind === "keepsake");
  recordGains(gains);
  announceGrouped(events.filter(isGroupedNews).filter((event) => !isGuideStep(event)));
  for (const event of events) {
    if (event.kind === "hawk") {
      announceHawk(event);
    } else if (event.kind === "day" && state) {
      showToast(describeDusk(event, events, state), "dusk", DUSK_SHOWN_MS);
    } else if (event.kind === "hand_fed" && state) {
      showToast(describeFeeding(event, state), "routine");
    } else if (event.kind === "routine") {
      showToast(describeEvent(event), "dusk");
    } else if (event.kind === "training") {
      const message = gains.length > 1 ? sumUpTraining(gains) : describeEvent(event);
      showToast({ ...message, unspoken: true }, "routine");
    } else if (event.kind === "sold" && sales.length > 1) {
      showToast(sumUpSales(sales), "routine");
    } else if (event.kind === "mix_flown") {
      showToast(announceMix(event), event.kind, MIX_SHOWN_MS);
    } else if (event.kind === "keepsake") {
      showToast(describeKeepsakes(keepsakes), event.kind);
    } else if (TOLD_ELSEWHERE.includes(event.kind) || hasMoment(event)) {
      showToast(describeEvent(event), SHOWN_ELSEWHERE);
    } else if (event.kind === "letter") {
      showToast(describeEvent(event), event.kind, LETTER_SHOWN_MS);
    } else if (isNews(event)) {
      const message = describeEvent(event);
      const topic = "bird" in event ? `${event.kind}-${event.bird}` : event.kind;
      showToast(message, message.tone === "plain" ? "routine" : topic);
    }
  }
}

/** The notice of a lost connection only goes away, which a screen reader does not notice. */
function announceReconnections(): void {
  let wasCutOff = false;
  connectionStatus.subscribe((now) => {
    if (now === "live" && wasCutOff) {
      showToast({ Icon: Wifi, tone: "plain", text: "Connected again." }, SHOWN_ELSEWHERE);
    }
    wasCutOff = now === "cut_off" || (wasCutOff && now === "connecting");
  });
}

export function followNews(): void {
  announceReconnections();
  followUnseenNews(
    computed(() => connectionStatus.value === "live"),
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
