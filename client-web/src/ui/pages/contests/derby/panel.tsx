// This season's Derby: its course and weather, the keeper's entry, and the favourites.

import { useSignal } from "@preact/signals";
import { ChevronDown, Crown, Egg, ScrollText } from "lucide-preact";
import type { DerbyPreview, DerbyRunner, Id, State } from "../../../../protocol.gen";
import { act } from "../../../kit/connection/act";
import { Button } from "../../../kit/controls/button";
import { Tabs } from "../../../kit/controls/tabs";
import { TimeUntil } from "../../../kit/displays/countdown";
import { EmptyState } from "../../../kit/displays/empty-state";
import { Note } from "../../../kit/displays/note";
import { QueryStatus } from "../../../kit/displays/query-status";
import { Section } from "../../../kit/displays/section";
import { Sheet } from "../../../kit/panels/sheet";
import { openPage, openPart } from "../../../route";
import type { OwnBird } from "../../../shared/birds/roster";
import { placeWords } from "../../../shared/map/compass";
import { counted, decimal } from "../../../text/wording";
import { Candidates, candidate, type Ratings } from "../candidates";
import { favourOf } from "../favour";
import { isOwn } from "../heat";
import { useDerbyPreview, useLatestDerby } from "../preview";
import { RaceMap } from "../race/map";
import { ComputerKey, RunnerPortrait } from "../runner";
import { DerbyCup } from "./cup";
import { RollLines } from "./roll";
import { DerbyRunners } from "./runners";

const FAVOURITES = 5;

function ratingsOf({ course, birds, field }: DerbyPreview): Ratings {
  const rivals = field.filter((runner) => !isOwn(runner));
  const merits = Object.entries(birds).map(([id, { form, refusal }]) => [
    id,
    { merit: form, refusal },
  ]);
  return {
    course,
    birds: Object.fromEntries(merits),
    rivals_mean: Math.round(rivals.reduce((sum, { form }) => sum + form, 0) / rivals.length),
  };
}

function Banner({ derby: { season, starts_ms, course } }: { derby: DerbyPreview }) {
  const { weather, WeatherIcon, label } = favourOf(course);
  return (
    <div class="derby-banner">
      <DerbyCup />
      <div>
        <h3>The Derby of season {season}</h3>
        <p>
          Starts in{" "}
          <b>
            <TimeUntil ms={starts_ms} />
          </b>
        </p>
        <p>
          <WeatherIcon aria-hidden /> {weather} favours <b>{label.toLowerCase()}</b>
        </p>
      </div>
    </div>
  );
}

function OwnEntry({ own }: { own: DerbyRunner }) {
  return (
    <div class="own-result tone-good" role="status">
      <RunnerPortrait runner={own} />
      <div>
        <b>
          <bdi>{own.name}</bdi> is entered, at form {decimal(own.form)}
        </b>
        <p class="small">It flies as it was, and stays free meanwhile.</p>
      </div>
    </div>
  );
}

function NothingBred({ derby: { course } }: { derby: DerbyPreview }) {
  return (
    <EmptyState Icon={Egg} title="Breed your Derby bird">
      <p>
        The whole realm flies it, with one bird from each loft's own nest. The forecast is exact, so
        pair your best for {course.favours}.
      </p>
      <Button onPress={() => openPage("loft", "pairing")}>Pair two birds</Button>
    </EmptyState>
  );
}

function Favourites({ derby: { field, entries } }: { derby: DerbyPreview }) {
  return (
    <Section
      title="Favourites, by form"
      aside={<small class="soft">{counted(entries, "keeper")} entered</small>}
    >
      <DerbyRunners runners={field.slice(0, FAVOURITES)} label="Favourites" />
      <details class="working">
        <summary>
          {field.length - FAVOURITES} more <ChevronDown aria-hidden />
        </summary>
        <DerbyRunners runners={field.slice(FAVOURITES)} label="The next best" />
      </details>
      <ComputerKey />
    </Section>
  );
}

function LatestWinner({ season }: { season: number }) {
  const latest = useLatestDerby(season);
  if (!latest) {
    return null;
  }
  const wholeRoll = (
    <Button look="quiet" Icon={ScrollText} onPress={() => openPart("roll")}>
      The roll
    </Button>
  );
  return (
    <Section title="The latest winner" aside={wholeRoll}>
      <RollLines derbies={[latest]} />
    </Section>
  );
}

function Action({ derby: { season, own, birds }, bird }: { derby: DerbyPreview; bird: OwnBird }) {
  const form = birds[bird.id]?.form ?? 0;
  const isEntered = own?.bird === bird.id;
  const isBetter = !own || form > own.form;
  if (isEntered && !isBetter) {
    return <Note Icon={Crown}>You can change your entry until the start.</Note>;
  }
  return (
    <Button
      look={isBetter ? "primary" : undefined}
      Icon={Crown}
      onPress={() => act({ type: "derby.enter", bird: bird.id, season })}
    >
      Enter <bdi>{bird.name}</bdi>
      {own ? ` ${isEntered ? "again" : "instead"}, at form ${decimal(form)}` : ", free"}
    </Button>
  );
}

export function DerbyPanel({ state }: { state: State }) {
  const { answer: derby, error } = useDerbyPreview();
  const picked = useSignal<Id | undefined>(undefined);
  const ratings = derby && ratingsOf(derby);
  const bird = ratings && candidate(state, ratings, picked.value);

  function pick(id: Id): void {
    picked.value = id;
  }

  return (
    <>
      {derby && <RaceMap key={derby.season} course={derby.course} />}
      <Sheet
        title="Races"
        subtitle={derby && placeWords(derby.course.site, derby.course)}
        pinned={<Tabs label="Races" />}
        scrollKey={`${derby?.own?.bird} ${derby?.own?.form}`}
        footer={derby && bird && <Action derby={derby} bird={bird} />}
      >
        {derby && ratings ? (
          <>
            <Banner derby={derby} />
            {derby.own && <OwnEntry own={derby.own} />}
            <LatestWinner season={derby.season} />
            {Object.keys(derby.birds).length > 0 ? (
              <Candidates state={state} preview={ratings} picked={bird} onPick={pick} />
            ) : (
              !derby.own && <NothingBred derby={derby} />
            )}
            <Favourites derby={derby} />
          </>
        ) : (
          <QueryStatus error={error} />
        )}
      </Sheet>
    </>
  );
}
