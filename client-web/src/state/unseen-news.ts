// The server numbers a loft's news, and keeps the number of the last piece that was shown. This
// works out which pieces the page has shown, and which it has missed.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { game } from "./game";
import { keeperSignal, keeperTimeout } from "./keeper";
import { isVisible } from "./visibility";

/** News counts as seen once it has been in view for this long. */
const GLANCE_MS = 1000;

const keeper = computed(() => game.value?.player.id);

/** It reads 0 for any other keeper at once, where a keeperSignal is reset only by an effect. */
function newsNumber(): { value: number } {
  const held = signal({ owner: keeper.peek(), number: 0 });
  const own = computed(() => (held.value.owner === keeper.value ? held.value.number : 0));
  return {
    get value() {
      return own.value;
    },
    set value(number) {
      if (number !== own.peek()) {
        held.value = { owner: keeper.peek(), number };
      }
    },
  };
}

const latest = computed(() => game.value?.loft.news_latest ?? 0);
const seenOnServer = computed(() => game.value?.loft.news_seen ?? 0);
const seenHere = newsNumber();
/** The latest piece that came while the page could not show it. */
const missed = newsNumber();
const messagesDue = keeperSignal(0);

const seen = computed(() => Math.max(seenHere.value, seenOnServer.value));

/** If so, later news stays unseen too, until a report has shown all of it. */
export const hasMissedNews = computed(() => missed.value > seen.value);

export function markNewsSeen(): void {
  seenHere.value = latest.peek();
}

/** For news that is told after a pause, and must not count as seen before then. */
export function tellLater(tell: () => void, delayMs: number): void {
  messagesDue.value++;
  keeperTimeout(() => {
    tell();
    messagesDue.value = Math.max(messagesDue.value - 1, 0);
  }, delayMs);
}

export function followUnseenNews(
  isLive: ReadonlySignal<boolean>,
  acknowledge: (through: number) => void,
): void {
  const isCovered = computed(() => !isVisible.value || game.value?.away !== undefined);

  // A snapshot brings the number of the news, but not its events.
  let wasLive = false;
  const received = newsNumber();
  effect(() => {
    const cameInSnapshot = !wasLive && latest.value > received.value;
    if (cameInSnapshot || isCovered.value) {
      missed.value = latest.value;
    }
    wasLive = isLive.value;
    received.value = latest.value;
  });

  effect(() => {
    const isInView = !hasMissedNews.value && messagesDue.value === 0 && latest.value > seen.value;
    const timer = isInView ? setTimeout(markNewsSeen, GLANCE_MS) : undefined;
    return () => clearTimeout(timer);
  });

  const unacknowledged = computed(() =>
    isLive.value && seenHere.value > seenOnServer.value ? seenHere.value : 0,
  );
  unacknowledged.subscribe((through) => through > 0 && acknowledge(through));
}
