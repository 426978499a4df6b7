// Keeps the address and the view in step, so that Back and reload work: a page such as #/loft or
// #/visit/7, and under it /bird/12, /pedigree/12, /trap, /lab, /nests or /pairing.

import { batch, computed, effect, signal } from "@preact/signals";
import { send } from "../net/outbox";
import { link } from "../net/socket";
import type { Id, Screen, Species } from "../protocol.gen";
import { game } from "../state/game";
import { atNests } from "../state/nests";
import { atTrap, type Place, place, selectedBird } from "../state/view";

export type Page = Exclude<Screen, "none">;

/** What the scene shows behind each page. With null it stays at the loft, or outside. */
const PLACES: Record<Page, Place | null> = {
  loft: "loft",
  outside: "outside",
  toss: "outside",
  aviary: "aviary",
  garden: "garden",
  shop: null,
  studbook: null,
  journal: null,
  races: null,
  shows: null,
  market: null,
  town: null,
  visit: "loft",
};

const ADDRESS = new RegExp(
  `^#/(${Object.keys(PLACES).join("|")})(?:/(\\d+))?(?:/(bird|pedigree)/(\\d+)|/(trap|lab|nests|pairing))?$`,
);

export const page = signal<Page>("loft");

export const RESIDENTS: Partial<Record<Page, Species>> = { aviary: "macaw", garden: "hedgehog" };

/** The species whose habitat is the open page. */
export const resident = computed(() => RESIDENTS[page.value]);

/** The keeper whose loft the Visit page shows. Without one it is the player's own. */
export const host = signal<Id | undefined>(undefined);

/** The open page shows other keepers' birds, and their cards. */
const amongOthers = computed(() => page.value === "market" || page.value === "visit");

export const inLab = signal(false);

export type LoftPart = "nests" | "pairing";

/** The part of the Loft page that is open in place of its list of birds. */
export const loftPart = signal<LoftPart | undefined>(undefined);

/** The bird, living or not, whose pedigree is open. */
export const pedigreeOf = signal<Id | undefined>(undefined);

interface Detail {
  bird?: Id;
  pedigree?: Id;
  part?: string;
}

function show(next: Page, { bird, pedigree, part }: Detail = {}): void {
  batch(() => {
    page.value = next;
    selectedBird.value = bird;
    pedigreeOf.value = pedigree;
    atTrap.value = part === "trap";
    inLab.value = part === "lab" && next in RESIDENTS;
    loftPart.value = next === "loft" && (part === "nests" || part === "pairing") ? part : undefined;
    atNests.value = loftPart.peek() !== undefined && !bird;
    // A pet moves only while its own page is open.
    place.value = PLACES[next] ?? (place.peek() in RESIDENTS ? "loft" : place.peek());
  });
}

export function openPage(next: Page): void {
  show(next);
}

/** Closing the card leads back to the part of the Loft page that it was opened from. */
export function openBird(bird: Id): void {
  show(page.peek(), { bird, part: loftPart.peek() });
}

/** Lays a pedigree over whatever is open, or takes it away. */
export function openPedigree(pedigree: Id | undefined): void {
  show(page.peek(), { pedigree, bird: selectedBird.peek(), part: loftPart.peek() });
}

export function openLoftPart(part: LoftPart | undefined): void {
  show("loft", { part });
}

export function openTrap(): void {
  show(place.peek() === "outside" ? "outside" : "loft", { part: "trap" });
}

export function openLab(): void {
  show(page.peek(), { part: "lab" });
}

/** Goes from a bird's card, the Trap or a Lab back to the page beneath. */
export function closeDetail(): void {
  show(page.peek(), { part: loftPart.peek() });
}

function detailPath(): string | undefined {
  if (pedigreeOf.value) {
    return `pedigree/${pedigreeOf.value}`;
  }
  if (selectedBird.value) {
    return `bird/${selectedBird.value}`;
  }
  if (inLab.value) {
    return "lab";
  }
  return atTrap.value ? "trap" : loftPart.value;
}

/** The address of the open page, with this under it. */
export function addressOf(path?: string): string {
  return ["#", page.value, page.value === "visit" && host.value, path].filter(Boolean).join("/");
}

function readAddress(): void {
  const [, name = "loft", keeper, kind, id, part] = ADDRESS.exec(location.hash) ?? [];
  batch(() => {
    host.value = keeper;
    show(name as Page, kind ? { [kind]: id } : { part });
  });
}

function writeAddress(): void {
  const wanted = addressOf(detailPath());
  if (!ADDRESS.test(location.hash)) {
    history.replaceState(null, "", wanted);
  } else if (wanted !== location.hash) {
    history.pushState(null, "", wanted);
  }
}

/** The card of a bird that was sold or lost closes, and leaves no step for Back to stop at. */
function closeEmptyCard(): void {
  const bird = selectedBird.value;
  if (bird && game.value && !game.value.birds[bird] && !amongOthers.value) {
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
  // A link to a loft outlasts the welcome.
  link.subscribe((now) => now === "logged_out" && page.peek() !== "visit" && openPage("loft"));
}
