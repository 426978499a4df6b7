import type { ComponentChildren } from "preact";
import type { Heat, Runner } from "../../../protocol.gen";
import { timeScale } from "../../../state/clock";
import { Coins } from "../../kit/displays/coins";
import { Place } from "../../shared/contests/place";
import { isOwn, sideOf } from "./heat";
import { RunnerText } from "./runner";

interface StandingsProps {
  heat: Heat;
  /** The leader first. */
  order: Runner[];
  /** The line under a bird's name. */
  detail: (runner: Runner) => ComponentChildren;
  /** The figure that decides, once it is known. */
  score: (runner: Runner) => ComponentChildren;
}

/**
 * While the heat runs, the rows keep their order in the page and slide to their places. The
 * keeper's own stops at the edge of the sheet rather than leave it.
 */
export function Standings({ heat, order, detail, score }: StandingsProps) {
  const final = heat.phase === "settled";
  return (
    <ul
      class={`standings ${timeScale() > 1 ? "hurried" : ""}`}
      aria-label={final ? "Result" : "Standings"}
      style={{ "--rows": order.length, "--own-rank": Math.max(order.findIndex(isOwn), 0) }}
    >
      {(final ? order : heat.runners).map((runner, index) => {
        const rank = order.indexOf(runner);
        return (
          <li key={index} class={`row ${sideOf(runner)}`} style={{ "--rank": rank }}>
            <Place place={rank + 1} final={final} />
            <RunnerText runner={runner}>{detail(runner)}</RunnerText>
            <span class="score">
              {score(runner)}
              {runner.prize ? <Coins amount={runner.prize} /> : null}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
