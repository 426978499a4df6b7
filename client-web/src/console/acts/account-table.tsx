// A list of accounts, from which some can be ticked and acted on together.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { AccountRow, Id } from "../../protocol.gen";
import { capitalised, gold } from "../../ui/text/wording";
import { PlayerLink } from "../kit/player-link";
import { outranks } from "../kit/staff";
import { type Column, Table } from "../kit/table";
import { Time } from "../kit/time";
import { SelectionBar } from "./selection";

export function AccountTags({ account }: { account: AccountRow }) {
  return (
    <>
      {account.role !== "none" && <span class="tag rarity-rare">{capitalised(account.role)}</span>}
      {account.guest && <span class="tag rarity-common">Guest</span>}
      {account.online && <span class="tag tone-good">Online</span>}
      {account.muted_until && <span class="tag tone-warn">Muted</span>}
      {account.banned_for && <span class="tag tone-bad">Banned</span>}
    </>
  );
}

const COLUMNS: Column<AccountRow>[] = [
  {
    title: "Player",
    kind: "main",
    cell: (account) => (
      <div class="tags">
        <PlayerLink id={account.id} name={account.name} />
        <AccountTags account={account} />
      </div>
    ),
  },
  { title: "Joined", cell: ({ created_at }) => <Time at={created_at} rough /> },
  { title: "Seen", cell: ({ online, seen_at }) => (online ? "now" : <Time at={seen_at} rough />) },
  { title: "Day", kind: "figure", cell: ({ day }) => day.toLocaleString("en") },
  { title: "Coins", kind: "figure", cell: ({ coins }) => gold(coins) },
];

interface AccountTableProps {
  rows: AccountRow[];
  empty: string;
  /** Comes between the table and the selection's bar, as a pager does. */
  children?: ComponentChildren;
}

/** What is ticked stays so through other pages and searches. */
export function AccountTable({ rows, empty, children }: AccountTableProps) {
  const selected = useSignal(new Map<Id, AccountRow>());
  const selectable = rows.filter(({ role }) => outranks(role));
  const ticked = [...selected.value.values()];
  const isSelected = ({ id }: AccountRow) => selected.value.has(id);

  function select(accounts: AccountRow[], isWanted: boolean): void {
    const next = new Map(selected.value);
    for (const account of accounts) {
      if (isWanted) {
        next.set(account.id, account);
      } else {
        next.delete(account.id);
      }
    }
    selected.value = next;
  }

  const tick: Column<AccountRow> = {
    title: "Select",
    kind: "check",
    cell: (account) =>
      selectable.includes(account) && (
        <label class="check">
          <input
            type="checkbox"
            aria-label={`Select ${account.name}`}
            checked={isSelected(account)}
            onChange={({ currentTarget }) => select([account], currentTarget.checked)}
          />
        </label>
      ),
  };

  return (
    <>
      {selectable.length > 1 && (
        <label class="check select-all">
          <input
            type="checkbox"
            checked={selectable.every(isSelected)}
            onChange={({ currentTarget }) => select(selectable, currentTarget.checked)}
          />
          Select these {selectable.length}
        </label>
      )}
      <Table
        label="Accounts"
        columns={[tick, ...COLUMNS]}
        rows={rows}
        keyOf={({ id }) => id}
        empty={empty}
      />
      {children}
      {ticked.length > 0 && (
        <SelectionBar
          shown={rows.filter(isSelected)}
          others={ticked.filter(({ id }) => !rows.some((row) => row.id === id))}
          onClear={() => select(ticked, false)}
        />
      )}
    </>
  );
}
