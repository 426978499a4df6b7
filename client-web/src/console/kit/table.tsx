import type { ComponentChildren } from "preact";

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ComponentChildren;
  /**
   * On a phone each row is a block, and a cell shows its column's title unless it has a kind:
   * "main" leads the block, "text" has a line to itself, and "plain", "buttons" and "check" are bare.
   * A "figure" keeps its title, and is set to the right.
   */
  kind?: "main" | "text" | "plain" | "figure" | "buttons" | "check";
}

export interface TableProps<Row> {
  /** For screen readers. */
  label: string;
  columns: (Column<Row> | false)[];
  rows: Row[];
  keyOf: (row: Row) => string;
  /** What to say if there are no rows. */
  empty: string;
}

function Heading<Row>({ column: { title, kind } }: { column: Column<Row> }) {
  const isUnseen = kind === "buttons" || kind === "check";
  return (
    <th scope="col" data-kind={kind}>
      <span class={isUnseen ? "unseen" : undefined}>{title}</span>
    </th>
  );
}

export function Table<Row>({ label, columns, rows, keyOf, empty }: TableProps<Row>) {
  const shown = columns.filter((column) => column !== false);
  if (rows.length === 0) {
    return <p class="empty">{empty}</p>;
  }
  return (
    <table class="console-table" aria-label={label}>
      <thead>
        <tr>
          {shown.map((column) => (
            <Heading key={column.title} column={column} />
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)}>
            {shown.map(({ title, kind, cell }) => (
              <td key={title} data-kind={kind} data-title={title}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
