// The sheet of one heat: its field, then its running, and then its result.

import { Hourglass } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Heat, Runner } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { TimeUntil } from "../../kit/displays/countdown";
import { Note } from "../../kit/displays/note";
import { QueryStatus } from "../../kit/displays/query-status";
import { Sheet } from "../../kit/panels/sheet";
import { closeDetail, openPart } from "../../route";
import { Place } from "../../shared/contests/place";
import { CONTEST_NAMES } from "../../text/contests";
import { gold, ordinal } from "../../text/wording";
import { Field } from "./field";
import { isOwn, type Watched } from "./heat";
import { ComputerKey, RunnerPortrait } from "./runner";
import { traitsMetAndMissed } from "./show-traits";

function OwnResult({ runner, heat: { runners, standard } }: { runner: Runner; heat: Heat }) {
  const field = runners.length;
  const { name, place = field, prize, marks } = runner;
  return (
    <div class={`own-result ${prize ? "tone-warn" : ""}`}>
      <RunnerPortrait runner={runner} size="medium" />
      <div>
        <h3>
          <bdi>{name}</bdi> {place === 1 ? "won!" : `came ${ordinal(place)} of ${field}`}
        </h3>
        <p>{prize ? `The prize is ${gold(prize)}.` : "No prize this time."}</p>
        {standard && marks && <p>{traitsMetAndMissed(standard, marks.traits_met)}</p>}
      </div>
      {prize ? <Place place={place} final /> : null}
    </div>
  );
}

function Waiting({ heat }: { heat: Heat }) {
  return (
    <>
      <Note Icon={Hourglass}>
        It starts in <TimeUntil ms={heat.starts_ms} />.
      </Note>
      <Field heat={heat} />
    </>
  );
}

interface HeatSheetProps {
  watched: Watched;
  subtitle?: string;
  /** The standings, from the start on. */
  children: ComponentChildren;
}

export function HeatSheet({ watched: { heat, error }, subtitle, children }: HeatSheetProps) {
  if (!heat) {
    return (
      <Sheet title="Heat" onBack={closeDetail}>
        <QueryStatus error={error} />
      </Sheet>
    );
  }
  const isOver = heat.phase === "settled";
  const own = heat.runners.find(isOwn);
  return (
    <Sheet
      title={CONTEST_NAMES[heat.contest]}
      subtitle={subtitle}
      aside={heat.phase === "running" && <span class="tag live">Live</span>}
      onBack={closeDetail}
      scrollKey={heat.phase}
      footer={
        isOver && (
          <Button onPress={() => openPart("enter")}>
            To the next {heat.course ? "race" : "show"}
          </Button>
        )
      }
    >
      {isOver && own && <OwnResult runner={own} heat={heat} />}
      {heat.phase === "open" ? (
        <Waiting heat={heat} />
      ) : (
        <>
          {children}
          <ComputerKey />
        </>
      )}
    </Sheet>
  );
}
