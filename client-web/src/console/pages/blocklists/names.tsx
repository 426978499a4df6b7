import { Undo2 } from "lucide-preact";
import type { RemovedName } from "../../../protocol.gen";
import { ActButton, actAndTell } from "../../kit/act-dialog";
import { useAnswer } from "../../kit/commands";
import { PagedTable } from "../../kit/paged-table";
import { pageStart } from "../../kit/pager";
import { PlayerLink } from "../../kit/player-link";
import type { Column } from "../../kit/table";

function AllowButton({ name }: { name: string }) {
  return (
    <ActButton
      label="Allow"
      title={
        <>
          Allow <bdi>{name}</bdi>
        </>
      }
      Icon={Undo2}
      look="quiet"
      run={() => actAndTell({ type: "allow-name", removed_name: name })}
    >
      <p>Anyone can take this name again, and those that look like it.</p>
    </ActButton>
  );
}

const COLUMNS: Column<RemovedName>[] = [
  { title: "Name", kind: "main", cell: ({ name }) => <bdi>{name}</bdi> },
  {
    title: "Removed for",
    cell: ({ player_id, player }) =>
      player_id ? <PlayerLink id={player_id} name={player} /> : "everyone",
  },
  { title: "Acts", kind: "buttons", cell: ({ name }) => <AllowButton name={name} /> },
];

export function RemovedNameList() {
  const asked = useAnswer({ type: "removed-names", before: pageStart() });
  return (
    <PagedTable
      label="Removed names"
      asked={asked}
      columns={COLUMNS}
      empty="No name has been removed."
    />
  );
}
