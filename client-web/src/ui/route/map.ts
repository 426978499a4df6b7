// Every page's parts, declared once. The address, the tabs and the scene's place all follow this.

import type { Screen } from "../../protocol.gen";
import type { Place } from "../../state/view";
import { STATS } from "../text/stats-and-roles";

export type Page = Exclude<Screen, "none">;

interface PartEntry {
  /** Of its tab. A part without one is reached by a button. */
  label?: string;
  /** The choices that follow the "?" of its address. */
  settings?: readonly string[];
}

interface PageEntry {
  /** What the scene shows behind it. Without one it stays at the loft, or outside. */
  place?: Place;
  /** The page opens on the first. */
  parts: Record<string, PartEntry>;
  /** The parts of its Lab, by their labels. */
  benches?: Record<string, string>;
  hasHeats?: true;
  /** It shows other keepers' birds, and their cards. */
  amongOthers?: true;
}

/** The setting that holds the pages turned in a long list. */
export const TURNED = "turned";

const WHOLE = { whole: {} };
const LEADERS = ["season", "page"];
const SEARCH = ["breed", "colour", "price", ...STATS.map(({ stat }) => stat), "by", "sort", TURNED];

export const SITE_MAP = {
  loft: {
    place: "loft",
    parts: {
      birds: { label: "Birds" },
      nests: { label: "Nests" },
      pairing: { settings: ["cock", "hen"] },
      borrowed: { settings: ["mate"] },
    },
  },
  outside: { place: "outside", parts: { flock: {}, waiting: {} } },
  toss: { place: "outside", parts: { whole: { settings: ["site"] } } },
  aviary: {
    place: "aviary",
    parts: {
      play: { label: "Play" },
      tricks: { label: "Tricks" },
      food: { label: "Food" },
      care: { label: "Care" },
      things: { label: "Things" },
    },
    benches: {
      day: "Day",
      learning: "Learning",
      swing: "Swing",
      checks: "Checks",
      science: "Science",
    },
  },
  garden: {
    place: "garden",
    parts: {
      play: { label: "Play" },
      explore: { label: "Explore" },
      food: { label: "Food" },
      care: { label: "Care" },
      things: { label: "Things" },
    },
    benches: { day: "Day", ball: "Ball", checks: "Checks", science: "Science" },
  },
  shop: {
    parts: {
      buy: { label: "Buy" },
      decorate: { label: "Decorate" },
      sell: { label: "Sell to the dealer" },
    },
  },
  races: {
    parts: {
      enter: { label: "Enter", settings: ["division"] },
      derby: { label: "Derby" },
      roll: { settings: [TURNED] },
      placings: { settings: ["derby", TURNED] },
      results: { label: "Results", settings: ["division", TURNED] },
      leaders: { label: "Leaderboard", settings: ["division", ...LEADERS] },
    },
    hasHeats: true,
  },
  shows: {
    parts: {
      enter: { label: "Enter" },
      results: { label: "Results", settings: [TURNED] },
      leaders: { label: "Leaderboard", settings: LEADERS },
    },
    hasHeats: true,
  },
  street: {
    place: "outside",
    parts: {
      mixes: { label: "Mixes" },
      kit: { label: "Kit" },
      table: { label: "Table" },
      rings: { label: "Rings" },
      chat: { label: "Chat" },
      neighbour: { settings: ["roof"] },
      mix: { settings: ["id"] },
    },
  },
  orders: {
    parts: {
      board: { label: "Board" },
      thanks: { label: "Thanks" },
      order: { settings: ["id"] },
    },
  },
  market: {
    parts: {
      sale: { label: "For sale", settings: [...SEARCH, "sex"] },
      stud: { label: "At stud", settings: SEARCH },
      own: { label: "Your offers" },
    },
    amongOthers: true,
  },
  town: {
    parts: {
      chat: { label: "Chat" },
      keepers: { label: "Keepers" },
      mail: { label: "Mail", settings: [TURNED] },
    },
  },
  studbook: {
    parts: {
      breeds: { label: "Breeds" },
      colours: { label: "Colours" },
      register: { label: "Register", settings: ["breed"] },
      goals: { label: "Goals" },
      honours: { label: "Honours" },
    },
  },
  journal: {
    parts: {
      events: { label: "Events", settings: [TURNED] },
      statement: { label: "Statement", settings: [TURNED] },
    },
  },
  visit: { place: "loft", parts: WHOLE, amongOthers: true },
} as const satisfies Record<Page, PageEntry>;

export type Part<Of extends Page> = Of extends Page ? keyof (typeof SITE_MAP)[Of]["parts"] : never;

export function entryOf(page: Page): PageEntry {
  return SITE_MAP[page];
}

export function firstPart(page: Page): string {
  return Object.keys(entryOf(page).parts)[0] as string;
}
