// A species' Lab: a sandbox on the server's model of it, which never touches the player's own pet.

import type { FunctionComponent } from "preact";
import type { Species } from "../../../../protocol.gen";
import { Segments } from "../../../kit/controls/choice";
import { Dialog } from "../../../kit/panels/dialog";
import { bench, openBench, page } from "../../../route";
import { entryOf } from "../../../route/map";
import { BallBench } from "./ball";
import { Checks } from "./checks";
import { DayBench } from "./day";
import type { BenchProps } from "./experiment";
import { LearningBench } from "./learning";
import { Science } from "./science";
import { SwingBench } from "./swing";

const BENCHES: Record<string, FunctionComponent<BenchProps>> = {
  day: DayBench,
  learning: LearningBench,
  swing: SwingBench,
  ball: BallBench,
  checks: Checks,
  science: Science,
};

export function Lab({ species, onClose }: { species: Species; onClose: () => void }) {
  const labels = entryOf(page.value).benches ?? {};
  const benches = Object.entries(BENCHES).filter(([name]) => name in labels);
  const chosen = bench.value ?? "";

  // Hidden rather than dropped, so that each keeps its sliders where they were left.
  return (
    <Dialog outlastsBack title={`The ${species} Lab`} onClose={onClose}>
      <div class="lab">
        <Segments label="Part of the Lab" options={labels} chosen={chosen} onChoose={openBench} />
        {benches.map(([name, Bench]) => (
          <section key={name} class="lab-part" aria-label={labels[name]} hidden={name !== chosen}>
            <Bench species={species} isOpen={name === chosen} />
          </section>
        ))}
      </div>
    </Dialog>
  );
}
