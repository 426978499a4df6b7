// The sheet that the Races and the Shows share: the next start, past results and the leaderboard.

import { useSignal } from "@preact/signals";
import { Lock, PackageCheck, Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Board, ContestPreview, Entries, Heat, Id, State } from "../../../protocol.gen";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { Pager } from "../../kit/controls/pager";
import { Tabs } from "../../kit/controls/tabs";
import { Coins } from "../../kit/displays/coins";
import { TimeUntil } from "../../kit/displays/countdown";
import { Note } from "../../kit/displays/note";
import { QueryStatus } from "../../kit/displays/query-status";
import { type Asked, useQuery } from "../../kit/hooks/query";
import { Sheet } from "../../kit/panels/sheet";
import { pageCursors, part } from "../../route";
import type { OwnBird } from "../../shared/birds/roster";
import { EntryRows } from "../../shared/contests/entries";
import { Rosette } from "../../shared/contests/place";
import { gold } from "../../text/wording";
import { Candidates, candidate } from "./candidates";
import { Field } from "./field";
import { Leaderboard } from "./leaderboard";

function Results({ answer, error }: Asked<Entries>) {
  if (!answer) {
    return <QueryStatus error={error} />;
  }
  if (answer.heats.length === 0) {
    return <p class="empty">No results lately. Enter a bird, and they will be here.</p>;
  }
  return <EntryRows entries={answer.heats} />;
}

function Prizes({ prizes }: { prizes: number[] }) {
  return (
    <ul class="prizes small-print" aria-label="Prizes">
      {prizes.map((prize, index) => (
        <li key={index}>
          <Rosette place={index + 1} /> <Coins amount={prize} />
        </li>
      ))}
    </ul>
  );
}

/** For a phone, where the small print comes below the birds. */
function Stakes({ preview: { prizes, condition_cost } }: { preview: ContestPreview }) {
  return (
    <p class="stakes small">
      Prizes <b>{prizes.map(gold).join(", ")}</b>
      {Boolean(condition_cost) && ` · costs ${condition_cost} condition`}
    </p>
  );
}

function Action({ preview, bird }: { preview: ContestPreview; bird?: OwnBird }) {
  const { contest, entered, refusal, fee, starts_ms } = preview;
  if (entered) {
    return (
      <Button Icon={Undo2} onPress={() => act({ type: "contest.withdraw", bird: entered })}>
        Withdraw, and get {gold(fee)} back
      </Button>
    );
  }
  if (refusal || !bird) {
    return <Note Icon={Lock}>{refusal?.message ?? "None of your birds can go just now."}</Note>;
  }
  return (
    <Button
      look="primary"
      Icon={PackageCheck}
      onPress={() => act({ type: "contest.enter", contest, bird: bird.id, starts_ms, price: fee })}
    >
      Basket <bdi>{bird.name}</bdi> for {gold(fee)}
    </Button>
  );
}

interface ProgrammeProps {
  title: string;
  subtitle?: string;
  board: Board;
  state: State;
  next: Asked<ContestPreview>;
  /** The one that is filling for that start. */
  heat?: Heat;
  /** What the next start asks of a bird. */
  children: ComponentChildren;
}

export function Programme(props: ProgrammeProps) {
  const { title, subtitle, board, state, next, heat, children } = props;
  const picked = useSignal<Id | undefined>(undefined);
  const tab = part.value;
  const preview = tab === "enter" ? next.answer : undefined;
  const bird = preview && candidate(state, preview, picked.value);
  const entered = preview?.entered && state.birds[preview.entered];
  const before = pageCursors.value.at(-1);
  const results = useQuery(
    tab === "results" ? { type: "contest.entries", board, before } : undefined,
  );
  const older = results.answer?.more ? results.answer.heats.at(-1)?.heat : undefined;
  const pager = (older || before) && <Pager next={older} labels={["Newer", "Older"]} />;

  function pick(id: Id): void {
    picked.value = id;
  }

  return (
    <Sheet
      title={title}
      subtitle={subtitle}
      pinned={<Tabs label={title} />}
      scrollKey={`${tab} ${Boolean(entered)} ${before}`}
      footer={preview ? <Action preview={preview} bird={bird} /> : pager}
    >
      {tab === "results" && <Results {...results} />}
      {tab === "leaders" && <Leaderboard board={board} />}
      {tab === "enter" && !preview && <QueryStatus error={next.error} />}
      {preview && (
        <>
          {entered && (
            <Note Icon={PackageCheck} tone="good">
              <bdi class="name">{entered.name}</bdi> is in the basket. It starts in{" "}
              <TimeUntil ms={preview.starts_ms} />, and you will be told on any page.
            </Note>
          )}
          {children}
          <Stakes preview={preview} />
          <Prizes prizes={preview.prizes} />
          {!entered && <Candidates state={state} preview={preview} picked={bird} onPick={pick} />}
          <Field heat={heat} watchable />
        </>
      )}
    </Sheet>
  );
}
