// Turns live events into news.

import { HandCoins, Siren, TrendingUp } from "lucide-preact";
import type { GameEvent, HawkEvent, SoldEvent, TrainingEvent } from "../../protocol.gen";
import { onGameEvent } from "../../state/game";
import { counted, gold, listed } from "../wording";
import { recordGains } from "./gains";
import { type Telling, tell } from "./tell";
import { SHOWN_ELSEWHERE, showToast } from "./toasts";

/** When the scene's hawk reaches its bird. */
const STOOP_LANDS_MS = 3700;

function announceHawk(event: HawkEvent): void {
  showToast({ Icon: Siren, tone: "bad", text: "Hawk!" }, "alarm");
  setTimeout(() => showToast(tell(event), "alarm"), STOOP_LANDS_MS);
}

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

/**
 * Tells the events of one message. Several gains or several sales make one piece of news, and
 * the Trap's panel tells its own turns.
 */
function announce(events: GameEvent[]): void {
  const gains = events.filter((event) => event.kind === "training");
  const sales = events.filter((event) => event.kind === "sold");
  recordGains(gains);
  for (const event of events) {
    if (event.kind === "hawk") {
      announceHawk(event);
    } else if (event.kind === "training" && gains.length > 1) {
      showToast(sumUpTraining(gains), "routine");
    } else if (event.kind === "sold" && sales.length > 1) {
      showToast(sumUpSales(sales), "routine");
    } else if (event.kind === "stray_arrived" || event.kind === "stray_caught") {
      showToast(tell(event), SHOWN_ELSEWHERE);
    } else if (event.kind !== "trap") {
      const telling = tell(event);
      const topic = "bird" in event ? `${event.kind}-${event.bird}` : event.kind;
      showToast(telling, telling.tone === "plain" ? "routine" : topic);
    }
  }
}

export function followNews(): void {
  const gathered: GameEvent[] = [];
  onGameEvent((event) => {
    // A message's events all come before the next microtask.
    if (gathered.push(event) === 1) {
      queueMicrotask(() => announce(gathered.splice(0)));
    }
  });
}
