// The pages, and their places in the bar. A new one is a row here and one in ui/route/map.ts.

import {
  Award,
  BookMarked,
  BookOpen,
  CloudSun,
  DoorOpen,
  Flag,
  House,
  type LucideIcon,
  MapPinned,
  MessagesSquare,
  Scale,
  Sprout,
  Store,
  TreePalm,
} from "lucide-preact";
import { type FunctionComponent, h } from "preact";
import type { Species, State } from "../../protocol.gen";
import { onDemand } from "../kit/panels/on-demand";
import type { Page } from "../route";
import { JournalPanel } from "./journal/panel";
import { LoftPanel } from "./loft/panel";
import { OutsidePanel } from "./outside/panel";
import { ShopPanel } from "./shop/panel";

interface PageEntry {
  label: string;
  Icon: LucideIcon;
  Panel: FunctionComponent<{ state: State }>;
}

function habitatPanel(title: string, species: Species): PageEntry["Panel"] {
  return onDemand(title, async () => {
    const { PetPanel } = await import("./pets/panel");
    return ({ state }) => h(PetPanel, { species, state });
  });
}

const TossPanel = onDemand("Toss", async () => (await import("./toss/panel")).TossPanel);

const StudbookPanel = onDemand(
  "Studbook",
  async () => (await import("./studbook/panel")).StudbookPanel,
);

const RacesPanel = onDemand(
  "Races",
  async () => (await import("./contests/race/panel")).RacesPanel,
);
const ShowsPanel = onDemand(
  "Shows",
  async () => (await import("./contests/show/panel")).ShowsPanel,
);
const MarketPanel = onDemand("Market", async () => (await import("./market/panel")).MarketPanel);
const TownPanel = onDemand("Town", async () => (await import("./town/panel")).TownPanel);
const VisitPanel = onDemand("Visit", async () => (await import("./visit/panel")).VisitPanel);

export const PAGES: Record<Page, PageEntry> = {
  loft: { label: "Loft", Icon: House, Panel: LoftPanel },
  outside: { label: "Outside", Icon: CloudSun, Panel: OutsidePanel },
  shop: { label: "Shop", Icon: Store, Panel: ShopPanel },
  aviary: { label: "Aviary", Icon: TreePalm, Panel: habitatPanel("Aviary", "macaw") },
  garden: { label: "Garden", Icon: Sprout, Panel: habitatPanel("Garden", "hedgehog") },
  toss: { label: "Toss", Icon: MapPinned, Panel: TossPanel },
  races: { label: "Races", Icon: Flag, Panel: RacesPanel },
  shows: { label: "Shows", Icon: Award, Panel: ShowsPanel },
  market: { label: "Market", Icon: Scale, Panel: MarketPanel },
  town: { label: "Town", Icon: MessagesSquare, Panel: TownPanel },
  studbook: { label: "Studbook", Icon: BookMarked, Panel: StudbookPanel },
  journal: { label: "Journal", Icon: BookOpen, Panel: JournalPanel },
  visit: { label: "Visit", Icon: DoorOpen, Panel: VisitPanel },
};

/** The bar, in order. A visit is not in it: that is reached by a keeper's name. */
export const GROUPS: Record<string, Page[]> = {
  Rooftop: ["loft", "outside", "shop"],
  Pets: ["aviary", "garden"],
  Sport: ["toss", "races", "shows"],
  Neighbours: ["market", "town"],
  Records: ["studbook", "journal"],
};

/** The pages that a narrow bar moves behind "More", from the first to go. */
export const OVERFLOW: Page[] = [
  "journal",
  "studbook",
  "shows",
  "market",
  "toss",
  "town",
  "races",
  "garden",
  "aviary",
  "shop",
  "outside",
];
