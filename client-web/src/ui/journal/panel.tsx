import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Id, State } from "../../protocol.gen";
import { Button } from "../kit/button";
import { useQuery } from "../kit/query";
import { Sheet } from "../kit/sheet";
import { Unanswered } from "../kit/unanswered";
import { TrainingPaused } from "../outside/training-paused";
import { Entries } from "./entries";

export function JournalPanel({ state }: { state: State }) {
  // For each page turned, the entry after which the next one starts.
  const [turned, setTurned] = useState<Id[]>([]);
  const { answer, error } = useQuery({ type: "journal.read", before: turned.at(-1) });
  const next = answer?.more ? answer.entries.at(-1)?.id : undefined;

  function turnOlder(): void {
    if (next && !turned.includes(next)) {
      setTurned([...turned, next]);
    }
  }

  const pager = (
    <>
      <Button
        Icon={ChevronLeft}
        blocked={turned.length === 0}
        onPress={() => setTurned(turned.slice(0, -1))}
      >
        Newer
      </Button>
      <Button Icon={ChevronRight} blocked={!next} onPress={turnOlder}>
        Older
      </Button>
    </>
  );
  return (
    <Sheet
      title={turned.length > 0 ? `Journal, page ${turned.length + 1}` : "Journal"}
      aside={<TrainingPaused state={state} />}
      roomy
      scrollKey={turned.length}
      footer={(next || turned.length > 0) && pager}
    >
      {answer ? <Entries entries={answer.entries} /> : <Unanswered error={error} />}
      {answer?.entries.length === 0 && <p class="empty">Blank pages so far. Go and fly a flock.</p>}
    </Sheet>
  );
}
