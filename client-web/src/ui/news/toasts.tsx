// Short-lived news at the window's edge. Screen readers hear each as it comes.

import { keeperSignal } from "../../state/keeper";
import { Note } from "../kit/note";
import type { Telling } from "./telling";

const MOST_SHOWN = 3;
const SHOWN_MS = { plain: 4000, good: 6000, warn: 9000, bad: 9000 };

/** The topic of news that another panel shows, and that only screen readers need from here. */
export const SHOWN_ELSEWHERE = "shown-elsewhere";

interface Toast extends Telling {
  id: number;
  topic: string;
}

const toasts = keeperSignal<Toast[]>([]);
let nextId = 1;

/** Takes the place of any earlier toast on the same topic. */
export function showToast(telling: Telling, topic: string, shownMs = SHOWN_MS[telling.tone]): void {
  const toast = { ...telling, id: nextId++, topic };
  const others = toasts.value.filter((other) => other.topic !== topic);
  toasts.value = [...others, toast].slice(-MOST_SHOWN);
  setTimeout(() => {
    toasts.value = toasts.value.filter((other) => other !== toast);
  }, shownMs);
}

export function Toasts() {
  return (
    <div class="toasts" role="log" aria-label="News">
      {toasts.value.map(({ id, topic, Icon, tone, text }) => (
        <div key={id} class={topic === SHOWN_ELSEWHERE ? "unseen" : `toast about-${topic}`}>
          <Note Icon={Icon} tone={tone}>
            {text}
          </Note>
        </div>
      ))}
    </div>
  );
}
