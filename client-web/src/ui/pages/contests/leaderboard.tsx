import { ChevronLeft, ChevronRight, Medal } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Board, Leaderboard as Table } from "../../../protocol.gen";
import { game } from "../../../state/game";
import { Button } from "../../kit/controls/button";
import { TimeUntil } from "../../kit/displays/countdown";
import { Note } from "../../kit/displays/note";
import { QueryStatus } from "../../kit/displays/query-status";
import { useQuery } from "../../kit/hooks/query";
import { beginStep } from "../../route";
import { changeSettings, setting, wholeUpTo } from "../../route/settings";
import { Place } from "../../shared/contests/place";
import { KeeperLink } from "../../shared/keepers/keeper-link";
import { LAST_SEASON } from "../../text/contests";
import { counted, ordinal } from "../../text/wording";

/** The furthest that the query reaches. */
const LAST_PAGE = 50;

interface StepperProps {
  noun: string;
  hasPrevious: boolean;
  hasNext: boolean;
  onStep: (step: number) => void;
  children: ComponentChildren;
}

function Stepper({ noun, hasPrevious, hasNext, onStep, children }: StepperProps) {
  return (
    <div class="stepper">
      <Button
        Icon={ChevronLeft}
        label={`Previous ${noun}`}
        blocked={!hasPrevious}
        onPress={() => onStep(-1)}
      />
      <p>{children}</p>
      <Button
        Icon={ChevronRight}
        label={`Next ${noun}`}
        blocked={!hasNext}
        onPress={() => onStep(1)}
      />
    </div>
  );
}

function OwnRank({ table: { own, lofts, season, current_season } }: { table: Table }) {
  if (!own) {
    const hope = "Every bird that takes part earns points, and the first three earn the most.";
    return <Note Icon={Medal}>{season === current_season ? hope : "You took no part."}</Note>;
  }
  return (
    <Note Icon={Medal} tone="warn">
      <b>Your rank: {ordinal(own.rank)}</b> of {counted(lofts, "loft")}, with{" "}
      {counted(own.points, "point")} and {counted(own.wins, "win")}.
    </Note>
  );
}

function Rows({ rows }: Pick<Table, "rows">) {
  if (rows.length === 0) {
    return <p class="empty">No loft has scored in this season.</p>;
  }
  return (
    <ul class="standings" aria-label="Leaderboard">
      {rows.map(({ rank, keeper, keeper_id, points, wins }, index) => (
        <li
          key={keeper_id ?? `former ${index}`}
          class={`row ${keeper_id === game.value?.player.id ? "own" : ""}`}
        >
          <Place place={rank} final />
          <span class="row-text">
            <span>
              <KeeperLink id={keeper_id} name={keeper} />
            </span>
            <small>{counted(wins, "win")}</small>
          </span>
          <b>{counted(points, "point")}</b>
        </li>
      ))}
    </ul>
  );
}

export function Leaderboard({ board }: { board: Board }) {
  const on = board === "racing" ? "races" : "shows";
  const season = setting(on, "season", 0, wholeUpTo(LAST_SEASON)).value || undefined;
  const pageNumber = setting(on, "page", 1, wholeUpTo(LAST_PAGE));
  const page = Math.max(pageNumber.value - 1, 0);
  const { answer: table, error } = useQuery({ type: "leaderboard.read", board, season, page });
  const isToCome = table !== undefined && table.season > table.current_season;
  useEffect(() => {
    if (isToCome) {
      changeSettings(on, { season: undefined, page: undefined });
    }
  }, [isToCome]);
  if (!table || isToCome) {
    return <QueryStatus error={error} />;
  }
  const shownSeason = season ?? table.season;
  const currentSeason = table.current_season;

  function stepSeason(step: number): void {
    const next = shownSeason + step;
    changeSettings(on, {
      season: next < currentSeason ? String(next) : undefined,
      page: undefined,
    });
  }

  function stepPage(step: number): void {
    beginStep();
    pageNumber.value = page + 1 + step;
  }

  return (
    <>
      <Stepper
        noun="season"
        hasPrevious={shownSeason > 1}
        hasNext={shownSeason < table.current_season}
        onStep={stepSeason}
      >
        <b>Season {table.season}</b>
        <small class="soft">
          {table.season < table.current_season ? "Final" : "Ends in "}
          {table.season === table.current_season && <TimeUntil ms={table.ends_ms} />}
        </small>
      </Stepper>
      <OwnRank table={table} />
      <Rows rows={table.rows} />
      {(page > 0 || table.more) && (
        <Stepper noun="page" hasPrevious={page > 0} hasNext={table.more} onStep={stepPage}>
          Page {page + 1}
        </Stepper>
      )}
    </>
  );
}
