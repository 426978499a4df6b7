import type { State, Studbook } from "../../../protocol.gen";
import { Tabs } from "../../kit/controls/tabs";
import { Bar } from "../../kit/displays/meter";
import { QueryStatus } from "../../kit/displays/query-status";
import { useQuery } from "../../kit/hooks/query";
import { Sheet } from "../../kit/panels/sheet";
import { partOf } from "../../route";
import { TrainingPaused } from "../../shared/loft/training-paused";
import { rules } from "../../text/catalog";
import { Breeds } from "./breeds";
import { Colours } from "./colours";
import { GoalList } from "./goals";
import { Honours } from "./honours";
import { Register } from "./register";
import { openBreed } from "./register-breed";

interface ChapterProps {
  book: Studbook;
  state: State;
}

function Progress({ done, all, words }: { done: number; all: number; words: string }) {
  return (
    <p class="studbook-progress">
      <span>
        <b>
          {done} of {all}
        </b>{" "}
        {words}
      </span>
      <Bar value={done} max={all} colour="gold" />
    </p>
  );
}

function ChapterProgress({ book, state }: ChapterProps) {
  const { breeds, career } = rules();
  switch (partOf("studbook")) {
    case "breeds": {
      const words = `owned, ${book.breeds_caught.length} caught`;
      return (
        <Progress done={book.breeds_owned.length} all={Object.keys(breeds).length} words={words} />
      );
    }
    case "colours": {
      const all = Object.keys(career.colours).length;
      return <Progress done={book.colours_owned.length} all={all} words="owned" />;
    }
    case "goals":
      return <Progress done={state.loft.goals.length} all={career.goals.length} words="reached" />;
    case "register":
    case "honours":
      return null;
  }
}

const CONTENTS = {
  breeds: Breeds,
  colours: Colours,
  register: Register,
  goals: GoalList,
  honours: Honours,
};

export function StudbookPanel({ state }: { state: State }) {
  const { answer: book, error } = useQuery({ type: "studbook.read" });
  const Contents = CONTENTS[partOf("studbook")];
  return (
    <Sheet
      title="Studbook"
      aside={<TrainingPaused state={state} />}
      roomy
      scrollKey={partOf("studbook") + openBreed.value}
      pinned={
        <div class="studbook stack">
          <Tabs label="Chapter" />
          {book && <ChapterProgress book={book} state={state} />}
        </div>
      }
    >
      {book ? <Contents book={book} state={state} /> : <QueryStatus error={error} />}
    </Sheet>
  );
}
