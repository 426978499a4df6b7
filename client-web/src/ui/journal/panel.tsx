import type { State } from "../../protocol.gen";
import { Sheet } from "../kit/sheet";
import { Unanswered } from "../kit/unanswered";
import { TrainingPaused } from "../outside/training-paused";
import { Entries } from "./entries";
import { useEntryPages } from "./pages";

export function JournalPanel({ state }: { state: State }) {
  const { answer, error, number, pager } = useEntryPages("journal.read");
  return (
    <Sheet
      title={number > 1 ? `Journal, page ${number}` : "Journal"}
      aside={<TrainingPaused state={state} />}
      roomy
      scrollKey={number}
      footer={pager}
    >
      {answer ? <Entries entries={answer.entries} /> : <Unanswered error={error} />}
      {answer?.entries.length === 0 && <p class="empty">Blank pages so far. Go and fly a flock.</p>}
    </Sheet>
  );
}
