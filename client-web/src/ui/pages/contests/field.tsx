import { Eye } from "lucide-preact";
import type { Heat } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { watchHeat } from "../../shared/contests/open-heat";
import { breedOf } from "../../text/catalog";
import { sideOf } from "./heat";
import { RunnerPortrait, RunnerText } from "./runner";

/** Who is in a heat that has not started. With `watchable`, it leads to the heat's own view. */
export function Field({ heat, watchable }: { heat?: Heat; watchable?: boolean }) {
  const runners = heat?.runners ?? [];
  return (
    <section>
      <div class="section-head">
        <h3>In this heat</h3>
        {watchable && heat && runners.length > 0 && (
          <Button look="quiet" Icon={Eye} onPress={() => watchHeat(heat.id, heat.contest)}>
            Watch
          </Button>
        )}
      </div>
      <ul class="rows" aria-label="In this heat">
        {runners.map((runner) => (
          <li key={runner.bird} class={`row ${sideOf(runner)}`}>
            <RunnerPortrait runner={runner} />
            <RunnerText runner={runner}>{breedOf(runner).name}</RunnerText>
          </li>
        ))}
      </ul>
      <p class="soft small inset">
        {runners.length === 0 && "No keeper has entered yet. "}
        The computer's best birds fill the field at the start.
      </p>
    </section>
  );
}
