// The hawk as news: an alarm at once, and the outcome when the scene's hawk strikes.

import { Siren } from "lucide-preact";
import type { HawkEvent } from "../../../protocol.gen";
import { game } from "../../../state/game";
import { HAWK_STRIKE_SECONDS, hawkSkipped, hawkStrikes } from "../../../state/hawk";
import { tellLater } from "../../../state/unseen-news";
import { sentence } from "../../kit/displays/message";
import { showToast } from "../../kit/displays/toasts";
import { queueEventCard, recentBirds } from "../../shared/event-cards/cards";
import { pendingHawk } from "../../shared/flock/hawk";
import { ROUTINE_PAUSED } from "../../shared/flock/routine";
import { hawkSeenOnDay } from "../../shared/guide/tips";
import { describeEvent } from "../../shared/news/describe-event";

function tellOutcome(): void {
  const stoop = pendingHawk.peek();
  const state = game.peek();
  if (stoop && state) {
    pendingHawk.value = undefined;
    hawkStrikes.tell();
    showToast(describeEvent(stoop.event), "alarm");
    if (stoop.event.outcome === "killed" && state.loft.routine === "paused") {
      showToast(ROUTINE_PAUSED, "routine-set");
    }
    queueEventCard(stoop.event, state, stoop.birds);
    hawkSeenOnDay.value = state.loft.day;
  }
}

export function skipHawk(): void {
  hawkSkipped.value = true;
  tellOutcome();
}

export function announceHawk(event: HawkEvent): void {
  // On a sped-up server, the last hawk may still be in the air.
  tellOutcome();
  pendingHawk.value = { event, birds: recentBirds() };
  const macaw = game.peek()?.macaw;
  const text = macaw ? sentence("Hawk! ", macaw.name, " screams the alarm.") : "Hawk!";
  showToast({ Icon: Siren, tone: "bad", text }, "alarm");
  tellLater(() => {
    hawkSkipped.value = false;
    if (pendingHawk.peek()?.event === event) {
      tellOutcome();
    }
  }, HAWK_STRIKE_SECONDS * 1000);
}
