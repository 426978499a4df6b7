// The result of one season's Derby: its winner, the keeper's own place, and the field page by page.

import { batch } from "@preact/signals";
import type { DerbyRunner } from "../../../../protocol.gen";
import { Pager } from "../../../kit/controls/pager";
import { QueryStatus } from "../../../kit/displays/query-status";
import { useQuery } from "../../../kit/hooks/query";
import { Sheet } from "../../../kit/panels/sheet";
import { openPart, pageCursors } from "../../../route";
import { setting, wholeUpTo } from "../../../route/settings";
import { placeWords } from "../../../shared/map/compass";
import { LAST_SEASON, velocityWords } from "../../../text/contests";
import { counted, decimal, ordinal } from "../../../text/wording";
import { isOwn } from "../heat";
import { RaceMap } from "../race/map";
import { ComputerKey, Owner, RunnerPortrait } from "../runner";
import { DerbyCup } from "./cup";
import { DerbyRunners } from "./runners";

const shownSeason = setting("races", "derby", 1, wholeUpTo(LAST_SEASON));

export function openPlacings(season: number): void {
  batch(() => {
    openPart("placings");
    shownSeason.value = season;
  });
}

function Winner({ winner, field }: { winner: DerbyRunner; field: number }) {
  return (
    <div class="derby-banner">
      <DerbyCup />
      <div>
        <h3>
          <bdi>{winner.name}</bdi> won{isOwn(winner) && " the cup!"}
        </h3>
        {!isOwn(winner) && (
          <p>
            <Owner runner={winner} />
          </p>
        )}
        <p class="small">The best of {counted(field, "bird")}</p>
      </div>
      <RunnerPortrait runner={winner} size="medium" />
    </div>
  );
}

function OwnPlace({ own, field }: { own: DerbyRunner; field: number }) {
  if (!own.place || own.place === 1) {
    return null;
  }
  return (
    <div class="own-result">
      <RunnerPortrait runner={own} />
      <div>
        <b>
          <bdi>{own.name}</bdi> came {ordinal(own.place)} of {counted(field, "bird")}
        </b>
        <p class="small">
          {velocityWords(own.velocity ?? 0)}, from form {decimal(own.form)}
        </p>
      </div>
    </div>
  );
}

export function PlacingsPanel() {
  const season = shownSeason.value || 1;
  const page = Number(pageCursors.value.at(-1) ?? 0);
  const { answer, error } = useQuery({ type: "derby.results", season, page });
  const winner = answer?.rows.find(({ place }) => place === 1);
  const next = answer?.more ? String(page + 1) : undefined;
  return (
    <>
      {answer && <RaceMap key={answer.season} course={answer.course} />}
      <Sheet
        title={`Derby of season ${season}`}
        subtitle={answer && placeWords(answer.course.site, answer.course)}
        onBack={() => openPart("derby")}
        scrollKey={`${season} ${page}`}
        footer={(next || page > 0) && <Pager next={next} labels={["Faster", "Slower"]} />}
      >
        {!answer && <QueryStatus error={error} />}
        {answer?.rows.length === 0 && <p class="empty">No bird has been clocked here.</p>}
        {answer && answer.rows.length > 0 && (
          <>
            {winner && <Winner winner={winner} field={answer.field} />}
            {answer.own && <OwnPlace own={answer.own} field={answer.field} />}
            <div class="section-head">
              <h3>Result</h3>
              <h3>Metres a minute</h3>
            </div>
            <DerbyRunners runners={answer.rows} label="Placings" />
            <ComputerKey />
          </>
        )}
      </Sheet>
    </>
  );
}
