import { CircleAlert } from "lucide-preact";
import { Note } from "./note";

/** Stands in for the answer to a query that is still on its way, or was refused. */
export function QueryStatus({ error }: { error?: string }) {
  if (!error) {
    return <p class="empty">One moment…</p>;
  }
  return (
    <Note Icon={CircleAlert} tone="bad">
      {error}
    </Note>
  );
}
