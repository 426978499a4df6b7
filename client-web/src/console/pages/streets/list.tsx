import type { StreetRow } from "../../../protocol.gen";
import { addressOf } from "../../kit/address";
import { useAnswer } from "../../kit/commands";
import { Card, Page } from "../../kit/page";
import { PagedTable } from "../../kit/paged-table";
import { pageStart } from "../../kit/pager";
import type { Column } from "../../kit/table";
import { Time } from "../../kit/time";

const COLUMNS: Column<StreetRow>[] = [
  {
    title: "Street",
    kind: "main",
    cell: ({ id, name }) => (
      <a class="player-link" href={addressOf(`streets/${id}`)}>
        {name}
      </a>
    ),
  },
  { title: "Last line", cell: ({ last_line_at: at }) => (at ? <Time at={at} rough /> : "None") },
  { title: "Lines", kind: "figure", cell: ({ lines }) => lines },
  { title: "Keepers", kind: "figure", cell: ({ keepers }) => keepers },
];

export function StreetsPage() {
  const asked = useAnswer({ type: "streets", before: pageStart() });
  return (
    <Page title="Streets" lead="The newest first. A player's page leads to their street too.">
      <Card>
        <PagedTable
          label="Streets"
          asked={asked}
          columns={COLUMNS}
          empty="Nobody has founded a street yet."
        />
      </Card>
    </Page>
  );
}
