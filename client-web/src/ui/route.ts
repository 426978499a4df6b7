// Keeps the address and the view in step, so that Back and reload work:
// #/loft, #/outside, #/shop, #/journal, and under a page /bird/12 or /trap.

import { batch, effect, signal } from "@preact/signals";
import { send } from "../net/outbox";
import { link } from "../net/socket";
import type { Id, Screen } from "../protocol.gen";
import { game } from "../state/game";
import { atTrap, place, selectedBird } from "../state/view";

export type Page = Exclude<Screen, "none">;

const ADDRESS = /^#\/(loft|outside|shop|journal)(?:\/bird\/(\d+)|\/(trap))?$/;

export const page = signal<Page>("loft");

function show(next: Page, detail: { bird?: Id; trap?: boolean } = {}): void {
  batch(() => {
    page.value = next;
    selectedBird.value = detail.bird;
    atTrap.value = detail.trap ?? false;
    if (next === "loft" || next === "outside") {
      place.value = next;
    }
  });
}

export function openPage(next: Page): void {
  show(next);
}

export function openBird(bird: Id): void {
  show(page.peek(), { bird });
}

export function openTrap(): void {
  show(place.peek(), { trap: true });
}

/** Goes from a bird's card or the Trap back to the page beneath. */
export function closeDetail(): void {
  show(page.peek());
}

function address(): string {
  if (selectedBird.value) {
    return `#/${page.value}/bird/${selectedBird.value}`;
  }
  return atTrap.value ? `#/${page.value}/trap` : `#/${page.value}`;
}

function readAddress(): void {
  const [, name = "loft", bird, trap] = ADDRESS.exec(location.hash) ?? [];
  show(name as Page, { bird, trap: trap !== undefined });
}

function writeAddress(): void {
  const wanted = address();
  if (!ADDRESS.test(location.hash)) {
    history.replaceState(null, "", wanted);
  } else if (wanted !== location.hash) {
    history.pushState(null, "", wanted);
  }
}

/** The card of a bird that was sold or lost closes, and leaves no step for Back to stop at. */
function closeEmptyCard(): void {
  const bird = selectedBird.value;
  if (bird && game.value && !game.value.birds[bird]) {
    history.replaceState(null, "", `#/${page.peek()}`);
    closeDetail();
  }
}

/** The server trains a flock only while it is watched, and a new connection shows nothing. */
function reportScreen(): void {
  if (link.value === "live") {
    send({ type: "screen.show", screen: page.value }).catch(console.warn);
  }
}

export function followAddress(): void {
  readAddress();
  addEventListener("popstate", readAddress);
  // The scene sets either signal on a click, and the later click wins.
  selectedBird.subscribe((bird) => bird && openBird(bird));
  atTrap.subscribe((there) => there && openTrap());
  effect(writeAddress);
  effect(closeEmptyCard);
  effect(reportScreen);
  link.subscribe((now) => now === "logged_out" && openPage("loft"));
}
