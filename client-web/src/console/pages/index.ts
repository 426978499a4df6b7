// The console's pages, in the order of the menu. The first is where #/admin leads.

import {
  ChartLine,
  Flag,
  House,
  type LucideIcon,
  MailPlus,
  Megaphone,
  MessagesSquare,
  ScrollText,
  ShieldBan,
  SlidersHorizontal,
  Users,
} from "lucide-preact";
import type { FunctionComponent } from "preact";
import type { AdminAnswers } from "../../protocol.gen";
import { AnnouncementsPage } from "./announcements/page";
import { AuditPage } from "./audit/page";
import { BlocklistsPage } from "./blocklists/page";
import { ChatPage } from "./chat/page";
import { InvitationsPage } from "./invitations/page";
import { OverviewPage } from "./overview/page";
import { PlayerPage } from "./player/page";
import { PlayersPage } from "./players/page";
import { OpenReportsBadge, ReportsPage } from "./reports/page";
import { SettingsPage } from "./settings/page";
import { StreetsPage } from "./streets/list";
import { StreetPage } from "./streets/street";

export interface ConsolePage {
  /** The word after #/admin/. */
  path: string;
  label: string;
  Icon: LucideIcon;
  /** The page is for those whose role allows this command. */
  needs: keyof AdminAnswers;
  Page: FunctionComponent;
  /** Shown instead, if the next word of the address is an id. */
  Detail?: FunctionComponent<{ id: string }>;
  /** Follows the label in the menu, such as a count. */
  Badge?: FunctionComponent;
}

export const PAGES: ConsolePage[] = [
  // The realm's state, and its people.
  { path: "overview", label: "Overview", Icon: ChartLine, needs: "overview", Page: OverviewPage },
  {
    path: "players",
    label: "Players",
    Icon: Users,
    needs: "players",
    Page: PlayersPage,
    Detail: PlayerPage,
  },
  {
    path: "reports",
    label: "Reports",
    Icon: Flag,
    needs: "reports",
    Page: ReportsPage,
    Badge: OpenReportsBadge,
  },
  { path: "chat", label: "Chat", Icon: MessagesSquare, needs: "recent-chat", Page: ChatPage },
  {
    path: "streets",
    label: "Streets",
    Icon: House,
    needs: "streets",
    Page: StreetsPage,
    Detail: StreetPage,
  },
  {
    path: "blocklists",
    label: "Blocklists",
    Icon: ShieldBan,
    needs: "address-bans",
    Page: BlocklistsPage,
  },
  // Its settings and records.
  {
    path: "invitations",
    label: "Invitations",
    Icon: MailPlus,
    needs: "invites",
    Page: InvitationsPage,
  },
  {
    path: "announcements",
    label: "Announcements",
    Icon: Megaphone,
    needs: "announce",
    Page: AnnouncementsPage,
  },
  {
    path: "settings",
    label: "Settings",
    Icon: SlidersHorizontal,
    needs: "set",
    Page: SettingsPage,
  },
  { path: "audit", label: "Audit", Icon: ScrollText, needs: "audit", Page: AuditPage },
];
