import type { ComponentChildren } from "preact";
import type { State } from "../../../protocol.gen";
import { Pager } from "../../kit/controls/pager";
import { Tabs } from "../../kit/controls/tabs";
import { QueryStatus } from "../../kit/displays/query-status";
import { useQuery } from "../../kit/hooks/query";
import { Sheet } from "../../kit/panels/sheet";
import { pageCursors, partOf } from "../../route";
import { TrainingPaused } from "../../shared/loft/training-paused";
import { Entries } from "../../shared/news/entries";
import { useEntryPages } from "../../shared/news/entry-pages";
import { MonthsStatement } from "./statement";

interface FrameProps {
  state: State;
  pager: ComponentChildren;
  children: ComponentChildren;
}

function Frame({ state, pager, children }: FrameProps) {
  const number = pageCursors.value.length + 1;
  return (
    <Sheet
      title={number > 1 ? `Journal, page ${number}` : "Journal"}
      aside={<TrainingPaused state={state} />}
      pinned={
        <div class="tabbed">
          <Tabs label="Part of the journal" />
        </div>
      }
      roomy
      scrollKey={number}
      footer={pager}
    >
      {children}
    </Sheet>
  );
}

function Events({ state }: { state: State }) {
  const { answer, error, pager } = useEntryPages("journal.read");
  return (
    <Frame state={state} pager={pager}>
      {answer ? <Entries entries={answer.entries} /> : <QueryStatus error={error} />}
      {answer?.entries.length === 0 && <p class="empty">Blank pages so far. Go and fly a flock.</p>}
    </Frame>
  );
}

function Accounts({ state }: { state: State }) {
  const month = Number(pageCursors.value.at(-1)) || undefined;
  const { answer, error } = useQuery({ type: "statement.read", month });
  const earlier = answer?.more ? String(answer.month - 1) : undefined;
  return (
    <Frame state={state} pager={<Pager next={earlier} labels={["Later", "Earlier"]} />}>
      {answer ? (
        <MonthsStatement statement={answer} today={state.loft.day} />
      ) : (
        <QueryStatus error={error} />
      )}
    </Frame>
  );
}

export function JournalPanel({ state }: { state: State }) {
  return partOf("journal") === "statement" ? <Accounts state={state} /> : <Events state={state} />;
}
