// Each later feature, in a sentence or two, and when it first matters.

import {
  Award,
  BatteryLow,
  CloudFog,
  CloudRain,
  Crown,
  Egg,
  Feather,
  Fence,
  Flag,
  Gem,
  HandHeart,
  Heart,
  KeyRound,
  type LucideIcon,
  MapPinned,
  Medal,
  NotebookPen,
  PawPrint,
  PenLine,
  Scale,
  ScrollText,
  Signpost,
  Siren,
  Sunrise,
} from "lucide-preact";
import type { Bird, BirdStatus, GoalId, State, StreetPage, TipId } from "../../../protocol.gen";
import { openAccount } from "../../../state/account-dialog";
import { keeperSignal } from "../../../state/keeper";
import { preference } from "../../../state/preferences/storage";
import { street } from "../../../state/street";
import { atTrap } from "../../../state/view";
import { type Page, type Part, page, pagePet, part } from "../../route";
import { rules } from "../../text/catalog";
import { nameList } from "../../text/wording";
import { marketObstacle } from "../birds/market-obstacle";
import { birdsOf, isLoftFull, isTame } from "../birds/roster";
import { hasDerbyBird } from "../contests/derby-bird";
import { hasNeverFlown } from "../flock/picking";
import { setRoutine } from "../flock/routine";
import { hasBirdToDeliver } from "../orders/board";

/** Where the tip thinks a bird's condition worth a word. No rule turns on it. */
const LOW_CONDITION = 80;

/** With so many birds of their own breeding, a keeper starts to mix them up. */
const BIRDS_WORTH_NOTES = 6;

/** After so many mixes, a neighbour's habit begins to show. */
const MIXES_WORTH_READING = 3;

/** The quiet days before a tip that a newcomer needs, and before one that only shows what else there is. */
const SOON = 1;
const AT_LEISURE = 4;

export const tipsWanted = preference("tips", (stored) => stored !== false);

/** The day of the last stoop. It is set late, so that the tip does not give the outcome away. */
export const hawkSeenOnDay = keeperSignal<number | undefined>(undefined);

export interface Tip {
  id: TipId;
  Icon: LucideIcon;
  title: string;
  text: (state: State) => string;
  matters: (state: State) => boolean;
  /** Where it makes sense, if not on the pages of the flock. */
  pages?: Page[];
  /** It waits so many days after the last tip, and then for a day with no guide and no stray. */
  quietDays?: number;
  offer?: { label: string } & ({ take: () => void } | { page: Page; part?: Part<Page> });
}

function anyBird(state: State, test: (bird: Bird) => boolean): boolean {
  return birdsOf(state).some(test);
}

function namesOf(state: State, test: (bird: Bird) => boolean): string {
  return nameList(
    birdsOf(state)
      .filter(test)
      .map(({ name }) => name),
  );
}

function isLost(bird: Bird): boolean {
  return bird.status === "lost";
}

function isWorn(bird: Bird): boolean {
  return isTame(bird) && bird.condition < LOW_CONDITION;
}

function countHomeBred(state: State): number {
  return birdsOf(state).filter(({ breeder }) => breeder === state.player.id).length;
}

/** Some mixes have been flown, so there are calls to read, and none are sealed for the next. */
function hasMixToCall(known?: StreetPage): boolean {
  return known?.kit !== undefined && !known.kit.calls && known.mixes.length >= MIXES_WORTH_READING;
}

function anyBirdIs(status: BirdStatus): Tip["matters"] {
  return (state) => anyBird(state, (bird) => bird.status === status);
}

/** On its page, for a keeper who has not yet done what is done there. */
function newTo(wanted: Page, goal: GoalId): Pick<Tip, "matters" | "pages"> {
  return {
    pages: [wanted],
    matters: ({ loft }) => page.value === wanted && !loft.goals.includes(goal),
  };
}

function isEnteringRace(): boolean {
  return page.value === "races" && part.value === "enter";
}

/** The keeper has found the screen that the tip would lead to, so it need never show. */
export function isForestalled({ offer, quietDays, matters }: Tip, state: State): boolean {
  const isThere =
    offer &&
    "page" in offer &&
    page.value === offer.page &&
    part.value === (offer.part ?? part.value);
  return Boolean(quietDays && isThere) && matters(state);
}

export function suitsPage({ pages = ["loft", "outside"] }: Tip): boolean {
  return pages.includes(page.value);
}

/** The first that matters is shown: what has just happened, then the open page, then the rest. */
export const TIPS: Tip[] = [
  {
    id: "hawk",
    Icon: Siren,
    title: "That was the hawk",
    text: () =>
      "It comes seldom, and picks on slow and fancy birds. Outside shows each one's risk before you fly it.",
    matters: ({ loft }) => hawkSeenOnDay.value === loft.day,
  },
  {
    id: "alarm",
    Icon: Siren,
    title: "Your macaw hates hawks",
    text: () => "It will scream at every one. The hawk takes no notice, so the odds are the same.",
    pages: ["loft", "outside", "aviary"],
    matters: ({ loft, macaw }) => macaw !== undefined && hawkSeenOnDay.value === loft.day,
  },
  {
    id: "ringed",
    Icon: HandHeart,
    title: "This stray wears a ring",
    text: () => "Another keeper lost it. Send it home, or catch it and keep it: they will hear.",
    matters: ({ stray }) => stray?.ringed_keeper !== undefined && !atTrap.value,
  },
  {
    id: "lost",
    Icon: CloudFog,
    title: "Lost is not gone",
    text: (state) =>
      `For ${rules().career.walk_in_days} days ${namesOf(state, isLost)} may walk in unaided, and later may follow your flock down as a stray.`,
    pages: ["loft", "outside", "toss"],
    matters: (state) => anyBird(state, isLost),
  },
  {
    id: "toss",
    Icon: MapPinned,
    title: "A toss trains every stat",
    text: () =>
      "Birds that stayed in today are carried out to find their way home. Farther teaches more, and loses more.",
    ...newTo("toss", "first_toss"),
  },
  {
    id: "races",
    Icon: Flag,
    title: "Races run to a timetable",
    text: () => "Enter a homer that has not flown today. It races whether you watch or not.",
    pages: ["races"],
    matters: ({ loft }) => isEnteringRace() && !loft.goals.includes("first_race"),
  },
  {
    id: "forecast",
    Icon: CloudRain,
    title: "The weather picks the bird",
    text: () =>
      "Each start favours one stat, which makes over half of a bird's form. Choose the start that suits yours.",
    pages: ["races"],
    matters: ({ loft }) => isEnteringRace() && loft.goals.includes("first_race"),
  },
  {
    id: "shows",
    Icon: Award,
    title: "Shows are won on looks",
    text: () =>
      "The judge marks quality, type, condition and the week's standard. Even a wild bird may enter.",
    pages: ["shows"],
    matters: (state) => page.value === "shows" && !anyBird(state, (bird) => bird.shows > 0),
  },
  {
    id: "type",
    Icon: Gem,
    title: "Type runs in the family",
    text: () =>
      "Show quality is a bird's own luck, but chicks take after their parents' type. Pair your two best, and the marks rise.",
    pages: ["shows"],
    matters: (state) => page.value === "shows" && anyBird(state, (bird) => bird.shows > 0),
  },
  {
    id: "pet",
    Icon: PawPrint,
    title: "A pet tells you what it wants",
    text: () =>
      "The top of its panel names the wish, with a button that grants it. A dot in the bar means that it has another.",
    pages: ["aviary", "garden"],
    matters: (state) => pagePet.value !== undefined && state[pagePet.value] !== undefined,
  },
  {
    id: "untamed",
    Icon: Heart,
    title: "A caught stray is still wild",
    text: () =>
      `Hand-feed it once a day, and at bond ${rules().bond_to_fly} it flies with the rest. Or sell it to the dealer.`,
    matters: (state) => anyBird(state, (bird) => bird.origin === "stray" && !isTame(bird)),
  },
  {
    id: "eggs",
    Icon: Egg,
    title: "Two eggs in the nest",
    text: () => "The pair sit until they hatch, even while you are away. Each egg holds a perch.",
    matters: anyBirdIs("nesting"),
  },
  {
    id: "squabs",
    Icon: Feather,
    title: "Squabs!",
    text: () =>
      "The parents are free again. Hand-feed the chicks now, and they leave the nest tame.",
    matters: anyBirdIs("squab"),
  },
  {
    id: "wanted",
    Icon: ScrollText,
    title: "Somebody wants your bird",
    text: () =>
      "A bird from your nest fits an order, which pays far more than the dealer. It must be at home, and not have flown today.",
    matters: hasBirdToDeliver,
    offer: { label: "See who", page: "orders" },
  },
  {
    id: "calls",
    Icon: Signpost,
    title: "Your neighbours have habits",
    text: () =>
      "See which calls your next rival keeps making, and seal three that beat them. Otherwise your kit calls by chance.",
    matters: () => hasMixToCall(street.value),
    quietDays: AT_LEISURE,
    offer: { label: "To your street", page: "street" },
  },
  {
    id: "full",
    Icon: Fence,
    title: "Every perch is taken",
    text: () => "There is no room for a stray or an egg. Sell a bird, or buy more perches.",
    matters: isLoftFull,
    offer: { label: "To the Shop", page: "shop" },
  },
  {
    id: "claim",
    Icon: KeyRound,
    title: "Make this loft yours",
    text: () =>
      "Only this browser holds its key. With a name and a password you can play from anywhere.",
    matters: ({ player, loft }) => player.guest && loft.strays_caught > 0,
    quietDays: SOON,
    offer: { label: "Choose a name", take: openAccount },
  },
  {
    id: "condition",
    Icon: BatteryLow,
    title: "A bird is out of condition",
    text: (state) =>
      `For now ${namesOf(state, isWorn)} will lure less, race slower and be lost more easily. Each night restores a little.`,
    matters: (state) => anyBird(state, isWorn),
    quietDays: SOON,
  },
  {
    id: "routine",
    Icon: Sunrise,
    title: "Let the mornings run themselves",
    text: () =>
      "While you are here, a routine can fly your usual flock and hand-feed shy birds each day. Its switch is in Outside.",
    matters: (state) =>
      !state.loft.routine && anyBird(state, (bird) => bird.in_usual_flock) && !hasNeverFlown(state),
    quietDays: SOON,
    offer: { label: "Switch it on", take: () => setRoutine(true) },
  },
  {
    id: "orders",
    Icon: ScrollText,
    title: "The townsfolk want birds",
    text: () =>
      "They pay well for chicks of the right colour, and each order shows which of your pairs could hatch one.",
    matters: ({ loft }) => loft.has_trap,
    quietDays: SOON,
    offer: { label: "See the orders", page: "orders" },
  },
  {
    id: "strain",
    Icon: PenLine,
    title: "A line of your own",
    text: () =>
      "Name your strain, and every chick that you breed carries the name for life, whoever buys it.",
    matters: (state) => !state.loft.strain && countHomeBred(state) > 0,
    quietDays: AT_LEISURE,
    offer: { label: "Name it", page: "studbook", part: "register" },
  },
  {
    id: "register",
    Icon: Medal,
    title: "Be the first to breed it",
    text: () =>
      "The realm's register credits the first keeper to hatch each colour in each breed, for good.",
    matters: (state) => countHomeBred(state) > 0,
    quietDays: AT_LEISURE,
    offer: { label: "See what is unclaimed", page: "studbook", part: "register" },
  },
  {
    id: "notes",
    Icon: NotebookPen,
    title: "Keep notes on your birds",
    text: () => "Each bird's card takes a note of your plans for it. No other keeper ever sees it.",
    matters: (state) => countHomeBred(state) >= BIRDS_WORTH_NOTES,
    quietDays: AT_LEISURE,
  },
  {
    id: "street",
    Icon: Signpost,
    title: "Meet the neighbours",
    text: () =>
      "On a street your birds fly against theirs every twelve hours, and the winner brings one down to the Trap.",
    matters: () => street.value !== undefined && !street.value.street && !street.value.refusal,
    quietDays: AT_LEISURE,
    offer: { label: "Find a street", page: "street" },
  },
  {
    id: "market",
    Icon: Scale,
    title: "The market is open to you",
    text: () =>
      "Buy other keepers' birds, or offer your own at any price. They sell while you are away.",
    matters: (state) => !marketObstacle(state) && !state.loft.goals.includes("first_trade"),
    quietDays: AT_LEISURE,
    offer: { label: "Have a look", page: "market" },
  },
  {
    id: "derby",
    Icon: Crown,
    title: "You have bred a Derby bird",
    text: () =>
      "Each season ends with one race for the whole realm, for birds from their keepers' own nests. Entering is free.",
    matters: (state) => !state.loft.goals.includes("derby_entry") && hasDerbyBird(state),
    quietDays: AT_LEISURE,
    offer: { label: "To the Derby", page: "races", part: "derby" },
  },
  {
    id: "keepsake",
    Icon: PawPrint,
    title: "Look up at the roof",
    text: () =>
      "Your hedgehog keeps one of each kind of find for the loft's gable. They are only for show, and visitors see them too.",
    pages: ["loft"],
    matters: ({ hedgehog }) => Boolean(hedgehog?.foraging?.keepsakes.length),
  },
  {
    id: "adoption",
    Icon: PawPrint,
    title: "There is room for a pet",
    text: () =>
      "A macaw and a hedgehog are looking for a home. Both are free, and can earn you coins.",
    matters: ({ macaw, hedgehog, loft }) => !macaw && !hedgehog && loft.strays_caught > 0,
    quietDays: AT_LEISURE,
    offer: { label: "Meet the macaw", page: "aviary" },
  },
];
