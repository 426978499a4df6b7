// The realm's roll of Derby winners. Each line leads to that season's placings.

import { Bot, ChevronRight, ScrollText } from "lucide-preact";
import type { DerbyRoll } from "../../../../protocol.gen";
import { Pager } from "../../../kit/controls/pager";
import { EmptyState } from "../../../kit/displays/empty-state";
import { QueryStatus } from "../../../kit/displays/query-status";
import { useQuery } from "../../../kit/hooks/query";
import { Sheet } from "../../../kit/panels/sheet";
import { openPart, pageCursors } from "../../../route";
import { counted, ordinal } from "../../../text/wording";
import { sideOf } from "../heat";
import { RunnerPortrait } from "../runner";
import { DerbyCup } from "./cup";
import { openPlacings } from "./placings";

export function RollLines({ derbies }: Pick<DerbyRoll, "derbies">) {
  return (
    <ul class="rows" aria-label="Derby winners">
      {derbies.map(({ season, field, winner, own_place }) => (
        <li key={season}>
          <button
            type="button"
            class={`row ${sideOf(winner)}`}
            onClick={() => openPlacings(season)}
          >
            <RunnerPortrait runner={winner} />
            <span class="row-text">
              <span>
                <bdi class="name">{winner.name}</bdi>{" "}
                <small>
                  {winner.computer && <Bot role="img" aria-label="Computer:" />}{" "}
                  <bdi>{winner.keeper}</bdi>
                </small>
              </span>
              <small>
                Season {season} · {counted(field, "bird")}
                {own_place && ` · you came ${ordinal(own_place)}`}
              </small>
            </span>
            <ChevronRight aria-hidden />
          </button>
        </li>
      ))}
    </ul>
  );
}

export function RollPanel() {
  const before = Number(pageCursors.value.at(-1)) || undefined;
  const { answer, error } = useQuery({ type: "derby.roll", before });
  const older = answer?.more ? String(answer.derbies.at(-1)?.season) : undefined;
  return (
    <Sheet
      title="The Derby's roll"
      onBack={() => openPart("derby")}
      scrollKey={String(before)}
      footer={(older || before) && <Pager next={older} labels={["Newer", "Older"]} />}
    >
      <div class="derby-banner">
        <DerbyCup />
        <p>Every bird that has won the realm's Derby, and the loft that bred it.</p>
      </div>
      {answer ? <RollLines derbies={answer.derbies} /> : <QueryStatus error={error} />}
      {answer?.derbies.length === 0 && (
        <EmptyState Icon={ScrollText} title="No winner yet">
          <p>The first line is written when a season ends with a keeper's bird in its Derby.</p>
        </EmptyState>
      )}
    </Sheet>
  );
}
