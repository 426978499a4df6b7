// Lines of chat as players see them, with the acts for a line and its speaker.

import type { Id, RecentLine } from "../../protocol.gen";
import { useAnswer } from "../kit/commands";
import { LineText } from "../kit/line-text";
import { PagedTable } from "../kit/paged-table";
import { pageStart } from "../kit/pager";
import { PlayerLink } from "../kit/player-link";
import { outranks } from "../kit/staff";
import type { Column } from "../kit/table";
import { Time } from "../kit/time";
import { targetOf } from "./act";
import { PlayerActs } from "./buttons";
import { BAN, MUTE } from "./order";
import { UnsayButton } from "./text";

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
    cell: (line) => <LineText {...line} />,
  },
  { title: "Acts", kind: "buttons", cell: (line) => <Acts line={line} /> },
];

/** Those of one street, or else of the whole realm. */
export function LineTable({ street }: { street?: Id }) {
  const asked = useAnswer({ type: "recent-chat", before: pageStart(), street });
  return <PagedTable label="Lines" asked={asked} columns={COLUMNS} empty="The chat is empty." />;
}
