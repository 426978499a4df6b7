import { GlobeLock, Undo2 } from "lucide-preact";
import type { AddressBan } from "../../../protocol.gen";
import { AddressBanLength } from "../../acts/order";
import { ActButton, actAndTell } from "../../kit/act-dialog";
import { useAnswer } from "../../kit/commands";
import { TextField } from "../../kit/fields";
import { PagedTable } from "../../kit/paged-table";
import { pageStart } from "../../kit/pager";
import { PlayerLink } from "../../kit/player-link";
import type { Column } from "../../kit/table";
import { Time } from "../../kit/time";

export function BanAddressButton() {
  return (
    <ActButton
      label="Ban an address"
      title="Ban an address"
      confirm="Ban"
      Icon={GlobeLock}
      run={({ address = "", hours }) =>
        actAndTell({ type: "ban-address", address, hours: Number(hours) })
      }
    >
      <p>No new account can be made from it. Accounts that exist play on.</p>
      <TextField
        label="Address"
        name="address"
        hint="Such as 203.0.113.7. Only its hash is kept."
      />
      <AddressBanLength />
    </ActButton>
  );
}

function LiftButton({ ban }: { ban: AddressBan }) {
  return (
    <ActButton
      label="Lift"
      title="Lift this ban"
      Icon={Undo2}
      look="quiet"
      run={() => actAndTell({ type: "unban-address", address: ban.id })}
    >
      <p>New accounts can be made from the address again.</p>
    </ActButton>
  );
}

const COLUMNS: Column<AddressBan>[] = [
  { title: "Address's hash", kind: "main", cell: ({ hash }) => <code>{hash}</code> },
  {
    title: "Used by",
    cell: ({ player_id, player }) => player_id && <PlayerLink id={player_id} name={player} />,
  },
  { title: "Banned by", cell: ({ banned_by }) => <bdi>{banned_by}</bdi> },
  { title: "Ends", cell: ({ ends_at }) => <Time at={ends_at} rough /> },
  { title: "Acts", kind: "buttons", cell: (ban) => <LiftButton ban={ban} /> },
];

export function AddressBanList() {
  const asked = useAnswer({ type: "address-bans", before: pageStart() });
  return (
    <PagedTable
      label="Banned addresses"
      asked={asked}
      columns={COLUMNS}
      empty="No address is banned."
    />
  );
}
