// The pages, and their places in the bar. A new one is a row here and one in ui/route/map.ts.

import {
  Award,
  BookMarked,
  BookOpen,
  Building2,
  CloudSun,
  DoorOpen,
  Flag,
  House,
  LibraryBig,
  type LucideIcon,
  MapPinned,
  MessagesSquare,
  PawPrint,
  Scale,
  ScrollText,
  Signpost,
  Sprout,
  Store,
  TreePalm,
  Trophy,
} from "lucide-preact";
import { type FunctionComponent, h } from "preact";
import type { Species, State } from "../../protocol.gen";
import { onDemand } from "../kit/panels/on-demand";
import type { Page } from "../route";
import { JournalPanel } from "./journal/panel";
import { LoftPanel } from "./loft/panel";
import { OutsidePanel } from "./outside/panel";
import { ShopPanel } from "./shop/panel";

export interface Labelled {
  label: string;
  Icon: LucideIcon;
}

interface PageEntry extends Labelled {
  Panel: FunctionComponent<{ state: State }>;
  /** Opens it from anywhere. */
  key?: string;
  /** The pages of a group share one place in the bar. A page without one has its own. */
  group?: Labelled;
  /** It is not in the bar, and links lead to it. */
  unlisted?: true;
}

const PETS: Labelled = { label: "Pets", Icon: PawPrint };
const SPORT: Labelled = { label: "Sport", Icon: Trophy };
const TOWN: Labelled = { label: "Town", Icon: Building2 };
const RECORDS: Labelled = { label: "Records", Icon: LibraryBig };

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
  async () => (await import("./contests/derby/races-page")).RacesPage,
);
const ShowsPanel = onDemand(
  "Shows",
  async () => (await import("./contests/show/panel")).ShowsPanel,
);
const OrdersPanel = onDemand("Orders", async () => (await import("./orders/panel")).OrdersPanel);
const StreetPanel = onDemand("Street", async () => (await import("./street/panel")).StreetPanel);
const MarketPanel = onDemand("Market", async () => (await import("./market/panel")).MarketPanel);
const TownPanel = onDemand("Town", async () => (await import("./town/panel")).TownPanel);
const VisitPanel = onDemand("Visit", async () => (await import("./visit/panel")).VisitPanel);

const AviaryPanel = habitatPanel("Aviary", "macaw");
const GardenPanel = habitatPanel("Garden", "hedgehog");

/** In the bar's order. The bar has eight places at most, and a narrow one keeps the first. */
export const PAGES: Record<Page, PageEntry> = {
  loft: { label: "Loft", Icon: House, Panel: LoftPanel, key: "1" },
  outside: { label: "Outside", Icon: CloudSun, Panel: OutsidePanel, key: "2" },
  shop: { label: "Shop", Icon: Store, Panel: ShopPanel, key: "3" },
  aviary: { label: "Aviary", Icon: TreePalm, Panel: AviaryPanel, key: "4", group: PETS },
  garden: { label: "Garden", Icon: Sprout, Panel: GardenPanel, key: "5", group: PETS },
  toss: { label: "Toss", Icon: MapPinned, Panel: TossPanel, key: "6", group: SPORT },
  races: { label: "Races", Icon: Flag, Panel: RacesPanel, key: "7", group: SPORT },
  shows: { label: "Shows", Icon: Award, Panel: ShowsPanel, key: "8", group: SPORT },
  street: { label: "Street", Icon: Signpost, Panel: StreetPanel, group: TOWN },
  orders: { label: "Orders", Icon: ScrollText, Panel: OrdersPanel, group: TOWN },
  market: { label: "Market", Icon: Scale, Panel: MarketPanel, key: "9", group: TOWN },
  town: { label: "Town", Icon: MessagesSquare, Panel: TownPanel, key: "0", group: TOWN },
  studbook: { label: "Studbook", Icon: BookMarked, Panel: StudbookPanel, group: RECORDS },
  journal: { label: "Journal", Icon: BookOpen, Panel: JournalPanel, group: RECORDS },
  visit: { label: "Visit", Icon: DoorOpen, Panel: VisitPanel, unlisted: true },
};
