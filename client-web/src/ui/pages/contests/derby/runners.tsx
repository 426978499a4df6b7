// Lists of a Derby's birds: by form before the start, and by velocity after it.

import type { DerbyRunner } from "../../../../protocol.gen";
import { Place } from "../../../shared/contests/place";
import { breedOf } from "../../../text/catalog";
import { velocityAmong } from "../../../text/contests";
import { decimal } from "../../../text/wording";
import { sideOf } from "../heat";
import { RunnerPortrait, RunnerText } from "../runner";

export function DerbyRunners({ runners, label }: { runners: DerbyRunner[]; label: string }) {
  function score(runner: DerbyRunner): string {
    const others = runners.flatMap((other) => (other === runner ? [] : (other.velocity ?? [])));
    return runner.velocity ? velocityAmong(runner.velocity, others) : decimal(runner.form);
  }

  return (
    <ul class="rows derby-runners" aria-label={label}>
      {runners.map((runner, index) => (
        <li key={index} class={`row ${sideOf(runner)}`}>
          {runner.place && <Place place={runner.place} final />}
          <RunnerPortrait runner={runner} />
          <RunnerText runner={runner}>
            {runner.place ? `Form ${decimal(runner.form)}` : breedOf(runner).name}
          </RunnerText>
          <b>{score(runner)}</b>
        </li>
      ))}
    </ul>
  );
}
