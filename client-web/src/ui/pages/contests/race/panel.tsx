// The Races page: the map of a course, beside the programme or one heat's standings.

import { useSignal } from "@preact/signals";
import { Lock, PackageCheck, Trophy } from "lucide-preact";
import type { ContestPreview, State } from "../../../../protocol.gen";
import { watchingBasket } from "../../../../state/basket";
import { TimeUntil } from "../../../kit/displays/countdown";
import { keyIn, setting } from "../../../route/settings";
import { placeWords } from "../../../shared/map/compass";
import { HeadwindTile } from "../../../shared/map/wind";
import { velocityWords } from "../../../text/contests";
import { useHeat } from "../heat";
import { HeatSheet } from "../heat-sheet";
import { usePreview } from "../preview";
import { Programme } from "../programme";
import { Forecast, previewAt, startShown } from "./forecast";
import { RaceMap } from "./map";
import { RaceStandings } from "./standings";

const DIVISIONS = { club: "Club", regional: "Regional", national: "National", classic: "Classic" };
type Division = keyof typeof DIVISIONS;

const chosen = setting<Division>(
  "races",
  "division",
  "club",
  keyIn(() => DIVISIONS),
);

function DivisionCard({ division, next }: { division: Division; next?: ContestPreview }) {
  const isClosed = next?.refusal?.code === "division_closed";
  return (
    <label class={isClosed ? "closed" : ""}>
      <input
        type="radio"
        name="division"
        checked={chosen.value === division}
        onChange={() => {
          chosen.value = division;
        }}
      />
      {DIVISIONS[division]}
      <small>
        {isClosed && <Lock role="img" aria-label="closed" />}
        {next?.forecast?.some(({ entered }) => entered) && (
          <PackageCheck role="img" aria-label="entered" />
        )}{" "}
        {next && <TimeUntil ms={next.starts_ms} />}
      </small>
    </label>
  );
}

function Terms({ preview: { course, condition_cost, record } }: { preview: ContestPreview }) {
  return (
    <div class="stack small-print">
      <div class="tiles">
        <p class="tile">
          Distance <b>{course?.distance_km}</b> <small>km</small>
        </p>
        <HeadwindTile headwind={course?.headwind_km_h ?? 0} />
        <p class="tile">
          Costs <b>{condition_cost}</b> <small>condition</small>
        </p>
      </div>
      <p class="soft small inset">
        <Trophy aria-hidden />{" "}
        {record ? (
          <>
            Record: <b>{velocityWords(record.velocity)}</b>, by <bdi>{record.name}</bdi> of{" "}
            <bdi>{record.keeper}</bdi>.
          </>
        ) : (
          "No record yet: the first keeper to win will set it."
        )}
      </p>
    </div>
  );
}

export function RacesPanel({ state }: { state: State }) {
  const previews = {
    club: usePreview("club"),
    regional: usePreview("regional"),
    national: usePreview("national"),
    classic: usePreview("classic"),
  };
  const chosenStartMs = useSignal<number | undefined>(undefined);
  const { answer, error } = previews[chosen.value];
  const start = answer && startShown(answer, chosenStartMs.value);
  const next = { answer: answer && start && previewAt(answer, start), error };
  const watched = useHeat(next.answer);
  const { heat, isOpened } = watched;
  const course = (isOpened ? heat : next.answer)?.course;
  const subtitle = course && placeWords(course.site, course);

  function chooseStart(startsMs: number): void {
    chosenStartMs.value = startsMs;
  }

  return (
    <>
      {course && !watchingBasket.value && <RaceMap key={course.site} course={course} heat={heat} />}
      {isOpened ? (
        <HeatSheet watched={watched} subtitle={subtitle}>
          {heat && <RaceStandings heat={heat} />}
        </HeatSheet>
      ) : (
        <Programme
          title="Races"
          subtitle={subtitle}
          board="racing"
          state={state}
          next={next}
          heat={heat}
        >
          <div class="choice divisions" role="radiogroup" aria-label="Division">
            {(Object.keys(DIVISIONS) as Division[]).map((division) => (
              <DivisionCard key={division} division={division} next={previews[division].answer} />
            ))}
          </div>
          {next.answer && <Forecast preview={next.answer} onChoose={chooseStart} />}
          {next.answer && <Terms preview={next.answer} />}
        </Programme>
      )}
    </>
  );
}
