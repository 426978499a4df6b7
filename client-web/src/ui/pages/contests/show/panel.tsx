// The Shows page: the hall, beside the programme or one heat's standings.

import type { ContestPreview, State } from "../../../../protocol.gen";
import { watchingBasket } from "../../../../state/basket";
import { TimeUntil } from "../../../kit/displays/countdown";
import { capitalised } from "../../../text/wording";
import { useHeat } from "../heat";
import { HeatSheet } from "../heat-sheet";
import { usePreview } from "../preview";
import { Programme } from "../programme";
import { traitWords } from "../show-traits";
import { Hall } from "./hall";
import { ShowStandings } from "./standings";

function Timetable({ preview: { starts_ms, standard_ends_ms } }: { preview: ContestPreview }) {
  return (
    <div class="two-up">
      <p class="tile">
        Next show in
        <b>
          <TimeUntil ms={starts_ms} />
        </b>
      </p>
      <p class="tile">
        New standard in <b>{standard_ends_ms && <TimeUntil ms={standard_ends_ms} />}</b>
      </p>
    </div>
  );
}

export function ShowsPanel({ state }: { state: State }) {
  const next = usePreview("show");
  const watched = useHeat(next.answer);
  const { heat, isOpened } = watched;
  const standard = (isOpened ? heat : next.answer)?.standard;
  const subtitle = standard && capitalised(traitWords(standard));

  return (
    <>
      {standard && !watchingBasket.value && <Hall standard={standard} heat={heat} />}
      {isOpened ? (
        <HeatSheet watched={watched} subtitle={subtitle}>
          {heat && <ShowStandings heat={heat} />}
        </HeatSheet>
      ) : (
        <Programme
          title="Shows"
          subtitle={subtitle}
          board="showing"
          state={state}
          next={next}
          heat={heat}
        >
          {next.answer && <Timetable preview={next.answer} />}
        </Programme>
      )}
    </>
  );
}
