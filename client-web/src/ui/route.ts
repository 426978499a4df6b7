// Keeps the address and the view in step, so that Back and reload work:
// #/loft, #/outside, #/aviary, #/garden, #/shop, #/journal, and under a page /bird/12, /trap or /lab.

import { batch, computed, effect, signal } from "@preact/signals";
import { send } from "../net/outbox";
import { link } from "../net/socket";
import type { Id, Screen, Species } from "../protocol.gen";
import { game } from "../state/game";
import { atTrap, place, selectedBird } from "../state/view";

export type Page = Exclude<Screen, "none">;

const ADDRESS = /^#\/(loft|outside|aviary|garden|shop|journal)(?:\/bird\/(\d+)|\/(trap|lab))?$/;

export const page = signal<Page>("loft");

export const RESIDENTS: Partial<Record<Page, Species>> = { aviary: "macaw", garden: "hedgehog" };

/** The species whose habitat is the open page. */
export const resident = computed(() => RESIDENTS[page.value]);

export const inLab = signal(false);

function show(next: Page, detail: { bird?: Id; trap?: boolean; lab?: boolean } = {}): void {
  batch(() => {
    page.value = next;
    selectedBird.value = detail.bird;
    atTrap.value = detail.trap ?? false;
    inLab.value = detail.lab === true && next in RESIDENTS;
    if (next !== "shop" && next !== "journal") {
      place.value = next;
    } else if (place.peek() in RESIDENTS) {
      // A pet moves only while its own page is open.
      place.value = "loft";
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
  show(place.peek() === "outside" ? "outside" : "loft", { trap: true });
}

export function openLab(): void {
  show(page.peek(), { lab: true });
}

/** Goes from a bird's card, the Trap or a Lab back to the page beneath. */
export function closeDetail(): void {
  show(page.peek());
}

function address(): string {
  if (selectedBird.value) {
    return `#/${page.value}/bird/${selectedBird.value}`;
  }
  if (inLab.value) {
    return `#/${page.value}/lab`;
  }
  return atTrap.value ? `#/${page.value}/trap` : `#/${page.value}`;
}

function readAddress(): void {
  const [, name = "loft", bird, detail] = ADDRESS.exec(location.hash) ?? [];
  show(name as Page, { bird, trap: detail === "trap", lab: detail === "lab" });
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

/** The server trains a flock and moves a pet only while it is watched, and a new connection shows nothing. */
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
