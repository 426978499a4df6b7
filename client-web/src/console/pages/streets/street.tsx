// One street: its table, its latest mixes and its chat.

import type { MixSummary, RoofRow, StreetKeeper, StreetRecord } from "../../../protocol.gen";
import { LineTable } from "../../acts/line-table";
import { useAnswer } from "../../kit/commands";
import { Card, Loaded, Page } from "../../kit/page";
import { PlayerLink } from "../../kit/player-link";
import { type Column, Table } from "../../kit/table";

function Keeper({ keeper_id, name, computer }: StreetKeeper) {
  return (
    <>
      <PlayerLink id={keeper_id} name={name} /> {computer && <span class="tag">Computer</span>}
    </>
  );
}

const ROOF_COLUMNS: Column<RoofRow>[] = [
  {
    title: "Keeper",
    kind: "main",
    cell: (roof) => (
      <>
        <Keeper {...roof} /> {roof.pennant && <span class="tag">Pennant</span>}
      </>
    ),
  },
  { title: "Flown", kind: "figure", cell: ({ flown }) => flown },
  { title: "Won", kind: "figure", cell: ({ won }) => won },
  { title: "Points", kind: "figure", cell: ({ points }) => points },
];

function Side({ mix, side }: { mix: MixSummary; side: number }) {
  const keeper = mix.sides[side];
  return keeper ? <Keeper {...keeper} /> : null;
}

const MIX_COLUMNS: Column<MixSummary>[] = [
  { title: "Winner", cell: (mix) => <Side mix={mix} side={mix.winner} /> },
  { title: "Loser", cell: (mix) => <Side mix={mix} side={1 - mix.winner} /> },
  {
    title: "Passes",
    kind: "figure",
    cell: ({ passes, winner }) => `${passes[winner]} to ${passes[1 - winner]}`,
  },
];

function Records({ week, roofs, latest }: StreetRecord) {
  return (
    <div class="cards">
      <Card title={`Week ${week}`}>
        <Table
          label="The week's table"
          columns={ROOF_COLUMNS}
          rows={[...roofs].sort((one, other) => one.place - other.place)}
          keyOf={({ roof }) => String(roof)}
          empty=""
        />
      </Card>
      <Card title="Latest mixes">
        <Table
          label="Latest mixes"
          columns={MIX_COLUMNS}
          rows={latest}
          keyOf={({ id }) => id}
          empty="None has been flown yet."
        />
      </Card>
    </div>
  );
}

export function StreetPage({ id }: { id: string }) {
  const asked = useAnswer({ type: "street", street: id });
  return (
    <Page title={asked.answer?.name ?? "Street"} lead="Sealed calls are not shown, even to staff.">
      <Loaded asked={asked}>{(record) => <Records {...record} />}</Loaded>
      {asked.answer && (
        <Card title="Chat">
          <LineTable street={id} />
        </Card>
      )}
    </Page>
  );
}
