// The chat as players see it, with the acts for a line and its speaker.

import type { RecentLine } from "../../../protocol.gen";
import { targetOf } from "../../acts/act";
import { PlayerActs } from "../../acts/buttons";
import { BAN, MUTE } from "../../acts/order";
import { UnsayButton } from "../../acts/text";
import { addressOf } from "../../kit/address";
import { useAnswer } from "../../kit/commands";
import { Card, Page } from "../../kit/page";
import { PagedTable } from "../../kit/paged-table";
import { pageStart } from "../../kit/pager";
import { PlayerLink } from "../../kit/player-link";
import { may, outranks } from "../../kit/staff";
import type { Column } from "../../kit/table";
import { Time } from "../../kit/time";

function Acts({ line }: { line: RecentLine }) {
  const player = targetOf(line);
  return player && outranks(player.role) ? (
    <>
      <UnsayButton line={line.id} text={line.text} />
      <PlayerActs player={player} acts={[MUTE, BAN]} look="quiet" />
    </>
  ) : null;
}

const COLUMNS: Column<RecentLine>[] = [
  { title: "When", kind: "plain", cell: ({ at }) => <Time at={at} rough /> },
  {
    title: "Keeper",
    kind: "main",
    cell: (line) => <PlayerLink id={line.player_id} name={line.player} />,
  },
  {
    title: "Line",
    kind: "text",
    cell: ({ news, text }) => (
      <>
        {news && <span class="tag">News</span>} <bdi>{text}</bdi>
      </>
    ),
  },
  { title: "Acts", kind: "buttons", cell: (line) => <Acts line={line} /> },
];

export function ChatPage() {
  const asked = useAnswer({ type: "recent-chat", before: pageStart() });
  const settings = may("set") && (
    <a class="button" href={addressOf("settings", { group: "Chat" })}>
      Slow or stop the chat
    </a>
  );
  return (
    <Page title="Chat" lead="The lines that players can see, the newest first." actions={settings}>
      <Card>
        <PagedTable label="Lines" asked={asked} columns={COLUMNS} empty="The chat is empty." />
      </Card>
    </Page>
  );
}
