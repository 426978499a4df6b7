import type { Id } from "../../protocol.gen";
import type { Asked } from "./commands";
import { Loaded } from "./page";
import { Pager } from "./pager";
import { Table, type TableProps } from "./table";

interface PagedTableProps<Row> extends Omit<TableProps<Row>, "rows" | "keyOf"> {
  /** The answer to a command that was given pageStart() as its `before`. */
  asked: Asked<{ rows: Row[]; next?: Id }>;
}

export function PagedTable<Row extends { id?: Id }>({ asked, ...table }: PagedTableProps<Row>) {
  return (
    <Loaded asked={asked}>
      {({ rows, next }) => (
        <>
          <Table {...table} rows={rows} keyOf={({ id }) => id ?? ""} />
          <Pager next={next} />
        </>
      )}
    </Loaded>
  );
}
