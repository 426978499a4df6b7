// Keeps the address and the view in step, so that links, Back and reload work for every screen.

import { batch, computed, effect, signal } from "@preact/signals";
import { sendQuietly } from "../../net/outbox";
import { connectionStatus } from "../../net/socket";
import type { Id, Species, StreetKeeper } from "../../protocol.gen";
import { game, gameEvents } from "../../state/game";
import { atNests } from "../../state/nests";
import { roofClicks } from "../../state/street/neighbourhood";
import { atStreet, atTrap, place, selectedBird, showingWholeLoft } from "../../state/view";
import { neighbourAddress } from "../text/street";
import { type Address, asId, formatAddress, parseAddress, settingNames } from "./address";
import { followHistory, isByLink, markClosed, pushEntry, rewriteEntry } from "./history";
import { entryOf, firstPart, type Page, type Part, TURNED } from "./map";
import { changeSettings, settings } from "./settings";

export type { Page, Part };

export const PETS_BY_PAGE: Partial<Record<Page, Species>> = { aviary: "macaw", garden: "hedgehog" };

const HOME: Address = { page: "loft", part: firstPart("loft") };
const address = signal(HOME);

/** The address without its settings. */
export const screen = computed(() => formatAddress(address.value));

export const page = computed(() => address.value.page);
export const part = computed(() => address.value.part);
export const visitedKeeper = computed(() => address.value.keeper);
export const openHeat = computed(() => address.value.heat);
export const hiring = computed(() => Boolean(address.value.hiring));
export const bench = computed(() => address.value.bench);

/** The bird, living or not, whose pedigree is open. */
export const pedigreeOf = computed(() => address.value.pedigree);

export const plate = computed(() => address.value.plate);
export const offering = computed(() => address.value.offer);

/** For each page turned in the open list, the mark from which the following one starts. */
export const pageCursors = computed((): Id[] => {
  const marks = settings.value[page.value]?.[TURNED]?.split("-") ?? [];
  return marks.every(asId) ? marks : [];
});

/** The species whose habitat is the open page. */
export const pagePet = computed(() => PETS_BY_PAGE[page.value]);

/** The open part of this page, or its first while another page is open. */
export function partOf<Of extends Page>(of: Of): Part<Of> {
  return (page.value === of ? part.value : firstPart(of)) as Part<Of>;
}

function textOf(wanted: Address): string {
  return formatAddress(wanted, settings.peek()[wanted.page]);
}

function show(next: Address): void {
  batch(() => {
    address.value = next;
    selectedBird.value = next.bird;
    atTrap.value = Boolean(next.trap);
    atStreet.value = next.page === "street";
    atNests.value = next.page === "loft" && next.part !== HOME.part && !next.bird;
    showingWholeLoft.value = next.page === "shop" || next.page === "visit";
    // A pet moves only while its own page is open.
    place.value =
      entryOf(next.page).place ?? (place.peek() in PETS_BY_PAGE ? "loft" : place.peek());
  });
}

/** Takes a step that Back undoes. */
function go(next: Address): void {
  batch(() => {
    if (next.page !== page.peek() || next.part !== part.peek()) {
      changeSettings(next.page, { [TURNED]: undefined });
    }
    if (formatAddress(next) !== formatAddress(address.peek())) {
      pushEntry(textOf(next));
    }
    show(next);
  });
}

/** Takes away what lay over this screen, for good: Back does not bring it again. */
function closeDownTo(next: Address): void {
  markClosed();
  show(next);
}

/** Makes a step of the change of settings that follows, as for a turned page. */
export function beginStep(): void {
  pushEntry(location.hash);
}

export function turnTo(marks: Id[]): void {
  beginStep();
  changeSettings(page.peek(), { [TURNED]: marks.join("-") || undefined });
}

/** The open part, without whatever lies over it. */
function beneath(): Address {
  const { page, keeper, part } = address.peek();
  return { page, keeper, part };
}

export function openPage<Of extends Page>(next: Of, wanted?: Part<Of>): void {
  go({ page: next, part: wanted ?? firstPart(next) });
}

/** Turns to another part of the open page. */
export function openPart(wanted: string): void {
  go({ ...beneath(), part: wanted });
}

export function openBird(bird: Id): void {
  go({ ...beneath(), bird });
}

/** Goes between a stud's card and the preview of his chicks. */
export function toggleHiring(): void {
  go({ ...address.peek(), hiring: !hiring.peek() });
}

/** Lays a pedigree over whatever is open, or takes it away. */
export function openPedigree(pedigree: Id | undefined): void {
  (pedigree ? go : closeDownTo)({ ...address.peek(), pedigree });
}

/** Lays the dialog for a bird's price over whatever is open. */
export function openOffer(offer: NonNullable<Address["offer"]>): void {
  go({ ...address.peek(), offer });
}

export function finishOffer(): void {
  closeDownTo({ ...address.peek(), offer: undefined });
}

export function openPlate(wanted: string): void {
  go({ ...beneath(), plate: wanted });
}

export function pedigreeAddress(pedigree: Id): string {
  return textOf({ ...address.value, pedigree });
}

export function openTrap(): void {
  const near = place.peek() === "outside" ? "outside" : "loft";
  go({ page: near, part: firstPart(near), trap: true });
}

export function openBench(wanted: string): void {
  go({ ...beneath(), bench: wanted });
}

export function showHeat(on: Page, heat: Id): void {
  go({ page: on, part: page.peek() === on ? part.peek() : firstPart(on), heat });
}

/** Goes from a bird's card, a heat, the Trap, a Lab or a plate back to the part beneath. */
export function closeDetail(): void {
  closeDownTo(beneath());
}

/** Moves a heat that a link put on the wrong page, and leaves no step for Back to stop at. */
export function moveHeat(to: Page): void {
  show({ ...address.peek(), page: to });
}

function readAddress(): void {
  const { address: next, query } = parseAddress(location.hash);
  // A bare link from another page, as in the bar, finds the choices as they were left.
  const isReturn = isByLink() && next.page !== page.peek() && !String(query);
  const names = isReturn ? [] : settingNames(next);
  const given = names.map((name) => [name, query.get(name) ?? undefined]);
  batch(() => {
    changeSettings(next.page, Object.fromEntries(given));
    show(next);
  });
}

/** Tidies what was typed, and follows the settings, which are no steps of their own. */
function writeAddress(): void {
  rewriteEntry(formatAddress(address.value, settings.value[page.value]));
}

/** The card or offer of a bird that has gone closes, and leaves no step for Back to stop at. */
function closeEmptyCard(): void {
  const { bird, pedigree, offer } = address.value;
  const hasGone = (id?: Id) => id && game.value && !game.value.birds[id];
  if (hasGone(bird) && !entryOf(page.value).amongOthers) {
    closeDownTo({ ...beneath(), pedigree });
  } else if (hasGone(offer?.bird)) {
    finishOffer();
  }
}

/** The server trains a flock and moves a pet only while it is watched, and a new connection shows nothing. */
function reportScreen(): void {
  if (connectionStatus.value === "live") {
    void sendQuietly({ type: "screen.show", screen: page.value });
  }
}

/** The morning routine runs only for a page that has answered since dusk. */
function answerEachDawn(): void {
  gameEvents.listen(({ kind }) => kind === "day" && game.value?.loft.routine && reportScreen());
}

/** A keeper is visited. The computer's lofts have only their pages. */
function openRoof({ keeper_id, roof }: StreetKeeper): void {
  if (keeper_id === undefined) {
    location.hash = neighbourAddress(roof);
  } else {
    location.hash = keeper_id === game.value?.player.id ? "#/street" : `#/visit/${keeper_id}`;
  }
}

/** The scene sets either signal on a click, and the later click wins. */
function followScene(): void {
  selectedBird.subscribe((bird) => {
    if (bird !== address.peek().bird) {
      go({ ...beneath(), bird });
    }
  });
  atTrap.subscribe((there) => there && !address.peek().trap && openTrap());
  roofClicks.listen(openRoof);
}

/** The welcome stands before the loft, and the link that led to it is followed once it is past. */
function keepLinkThroughWelcome(): void {
  let hasPlayed = false;
  let awaited: Address | undefined;
  connectionStatus.subscribe((now) => {
    if (now === "logged_out" && page.peek() !== "visit") {
      awaited ??= hasPlayed ? undefined : address.peek();
      show(HOME);
    } else if (now === "live") {
      hasPlayed = true;
      if (awaited && page.peek() !== "visit") {
        show(awaited);
      }
      awaited = undefined;
    }
  });
}

export function followAddress(): void {
  followHistory(readAddress);
  followScene();
  effect(writeAddress);
  effect(closeEmptyCard);
  effect(reportScreen);
  answerEachDawn();
  keepLinkThroughWelcome();
}
