// The pages of the navigation bar, in order. A new place is a row here and a name in route.ts.

import { BookOpen, CloudSun, House, type LucideIcon, Store } from "lucide-preact";
import type { FunctionComponent } from "preact";
import type { State } from "../protocol.gen";
import { JournalPanel } from "./journal/panel";
import { LoftPanel } from "./loft/panel";
import { OutsidePanel } from "./outside/panel";
import type { Page } from "./route";
import { ShopPanel } from "./shop/panel";

interface PageEntry {
  label: string;
  Icon: LucideIcon;
  Panel: FunctionComponent<{ state: State }>;
}

export const PAGES: Record<Page, PageEntry> = {
  loft: { label: "Loft", Icon: House, Panel: LoftPanel },
  outside: { label: "Outside", Icon: CloudSun, Panel: OutsidePanel },
  shop: { label: "Shop", Icon: Store, Panel: ShopPanel },
  journal: { label: "Journal", Icon: BookOpen, Panel: JournalPanel },
};
