// A player's long lists, the newest first.

import type {
  DealRow,
  Id,
  LedgerReason,
  LedgerRow,
  LineRow,
  PlayerRecord,
  PlayerReportRow,
} from "../../../protocol.gen";
import { LEDGER_REASONS } from "../../../ui/text/ledger";
import { capitalised, signedGold } from "../../../ui/text/wording";
import { AUDIT_COLUMNS } from "../../acts/audit-columns";
import { UnsayButton } from "../../acts/text";
import { useAnswer } from "../../kit/commands";
import { LineText } from "../../kit/line-text";
import { PagedTable } from "../../kit/paged-table";
import { pageStart } from "../../kit/pager";
import { PlayerLink } from "../../kit/player-link";
import { outranks } from "../../kit/staff";
import type { Column } from "../../kit/table";
import { Time } from "../../kit/time";

const WHEN: Column<{ happened_at: number }> = {
  title: "When",
  kind: "plain",
  cell: ({ happened_at }) => <Time at={happened_at} />,
};

function Amount({ coins }: { coins: number }) {
  return <b class={coins > 0 ? "amount tone-good" : undefined}>{signedGold(coins)}</b>;
}

function reasonOf({ reason }: LedgerRow): string {
  return LEDGER_REASONS[reason as LedgerReason] ?? capitalised(reason.replace("_", " "));
}

export function Statement({ player }: PlayerRecord) {
  const asked = useAnswer({ type: "player-ledger", player: player.id, before: pageStart() });
  const columns: Column<LedgerRow>[] = [
    WHEN,
    { title: "Day", cell: ({ day }) => day },
    { title: "For", kind: "main", cell: reasonOf },
    { title: "Coins", kind: "figure", cell: ({ amount }) => <Amount coins={amount} /> },
  ];
  return (
    <PagedTable label="Statement" asked={asked} columns={columns} empty="No coins have moved." />
  );
}

const DEALS = {
  sale: { seller: "Sold to", buyer: "Bought from" },
  stud: { seller: "Hired out to", buyer: "Hired from" },
};

export function Deals({ player }: PlayerRecord) {
  const asked = useAnswer({ type: "player-deals", player: player.id, before: pageStart() });
  const columns: Column<DealRow>[] = [
    WHEN,
    {
      title: "Deal",
      kind: "main",
      cell: ({ kind, side, other, other_id }) => (
        <>
          {DEALS[kind][side]} <PlayerLink id={other_id} name={other} />
        </>
      ),
    },
    { title: "Breed", kind: "plain", cell: ({ breed }) => breed },
    {
      title: "Price",
      kind: "figure",
      cell: ({ side, price }) => <Amount coins={side === "seller" ? price : -price} />,
    },
  ];
  return (
    <PagedTable label="Deals" asked={asked} columns={columns} empty="They have made no deals." />
  );
}

export function Lines({ player }: PlayerRecord) {
  const asked = useAnswer({ type: "player-lines", player: player.id, before: pageStart() });
  const columns: (Column<LineRow> | false)[] = [
    WHEN,
    {
      title: "Line",
      kind: "text",
      cell: (line) => <LineText {...line} news={line.kind === "news"} />,
    },
    outranks(player.role) && {
      title: "Acts",
      kind: "buttons",
      cell: ({ id, text }) => <UnsayButton line={id} text={text} />,
    },
  ];
  return (
    <PagedTable
      label="Lines"
      asked={asked}
      columns={columns}
      empty="The chat holds no line of theirs."
    />
  );
}

export function Reports({ player }: PlayerRecord) {
  const asked = useAnswer({ type: "player-reports", player: player.id, before: pageStart() });
  const columns: Column<PlayerReportRow>[] = [
    WHEN,
    {
      title: "Reported",
      kind: "main",
      cell: ({ kind, text, reason }) => (
        <>
          <span class="tag">{capitalised(kind)}</span> <bdi>{text}</bdi>
          {reason && (
            <p class="soft small" dir="auto">
              {reason}
            </p>
          )}
        </>
      ),
    },
    {
      title: "By",
      cell: ({ reporter, reporter_id }) => <PlayerLink id={reporter_id} name={reporter} />,
    },
    {
      title: "State",
      kind: "plain",
      cell: ({ handled_by }) =>
        handled_by ? (
          <>
            Handled by <bdi>{handled_by}</bdi>
          </>
        ) : (
          <span class="tag tone-warn">Open</span>
        ),
    },
  ];
  return (
    <PagedTable label="Reports" asked={asked} columns={columns} empty="Nobody has reported them." />
  );
}

export function Audit({ player }: { player: { id: Id } }) {
  const asked = useAnswer({ type: "audit", about: player.id, before: pageStart() });
  return (
    <PagedTable
      label="Audit"
      asked={asked}
      columns={AUDIT_COLUMNS}
      empty="Staff have done nothing to this account."
    />
  );
}
