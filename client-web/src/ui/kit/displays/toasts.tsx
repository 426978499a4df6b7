// Short-lived news at the window's edge. Screen readers hear each as it comes.

import { useRef } from "preact/hooks";
import { keeperSignal } from "../../../state/keeper";
import type { Message } from "./message";
import { Note } from "./note";

const MOST_SHOWN = 3;
const SHOWN_MS = { plain: 4000, good: 6000, warn: 9000, bad: 9000 };

/** The topic of news that another panel shows, and that only screen readers need from here. */
export const SHOWN_ELSEWHERE = "shown-elsewhere";

interface Toast extends Message {
  id: number;
  topic: string;
}

const toasts = keeperSignal<Toast[]>([]);
let nextId = 1;

/** Takes the place of any earlier toast on the same topic. */
export function showToast(message: Message, topic: string, shownMs = SHOWN_MS[message.tone]): void {
  const toast = { ...message, id: nextId++, topic };
  const unseen = toasts.value.filter((other) => other.topic === SHOWN_ELSEWHERE);
  const kept = toasts.value.filter((other) => other.topic !== topic && !unseen.includes(other));
  const shown = kept.slice(topic === SHOWN_ELSEWHERE ? 0 : 1 - MOST_SHOWN);
  toasts.value = [...unseen, ...shown, toast].sort((one, other) => one.id - other.id);
  setTimeout(() => {
    toasts.value = toasts.value.filter((other) => other !== toast);
  }, shownMs);
}

export function dismissToast(topic: string): void {
  toasts.value = toasts.value.filter((toast) => toast.topic !== topic);
}

export function Toasts() {
  return (
    <div class="toasts" role="log" aria-label="News">
      {toasts.value.map(({ id, topic, Icon, tone, text, unspoken }) => (
        <div
          key={id}
          aria-hidden={unspoken}
          class={topic === SHOWN_ELSEWHERE ? "unseen" : `toast about-${topic}`}
        >
          <Note Icon={Icon} tone={tone}>
            {text}
          </Note>
        </div>
      ))}
    </div>
  );
}

/** All that is behind a dialog is silent, so the dialog tells what happens while it is open. */
export function NewsInDialog() {
  const firstId = useRef(nextId).current;
  const news = toasts.value.filter(({ id, unspoken }) => id >= firstId && !unspoken);
  return (
    <div class="unseen" aria-live="polite">
      {news.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
