// The pages of the navigation bar, in order. A new place is a row here and a name in route.ts.

import {
  BookMarked,
  BookOpen,
  CloudSun,
  House,
  type LucideIcon,
  MapPinned,
  Sprout,
  Store,
  TreePalm,
} from "lucide-preact";
import { type FunctionComponent, h } from "preact";
import type { Species, State } from "../protocol.gen";
import { JournalPanel } from "./journal/panel";
import { onDemand } from "./kit/on-demand";
import { LoftPanel } from "./loft/panel";
import { OutsidePanel } from "./outside/panel";
import type { Page } from "./route";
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

export const PAGES: Record<Page, PageEntry> = {
  loft: { label: "Loft", Icon: House, Panel: LoftPanel },
  outside: { label: "Outside", Icon: CloudSun, Panel: OutsidePanel },
  toss: { label: "Toss", Icon: MapPinned, Panel: TossPanel },
  aviary: { label: "Aviary", Icon: TreePalm, Panel: habitatPanel("Aviary", "macaw") },
  garden: { label: "Garden", Icon: Sprout, Panel: habitatPanel("Garden", "hedgehog") },
  shop: { label: "Shop", Icon: Store, Panel: ShopPanel },
  studbook: { label: "Studbook", Icon: BookMarked, Panel: StudbookPanel },
  journal: { label: "Journal", Icon: BookOpen, Panel: JournalPanel },
};
