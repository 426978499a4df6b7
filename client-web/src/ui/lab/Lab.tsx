// A species' Lab: a sandbox on the server's model of it, which never touches the player's own pet.

import { useSignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Species } from "../../protocol.gen";
import { Choice } from "../kit/choice";
import { Dialog } from "../kit/dialog";
import { BallBench } from "./ball";
import { Checks } from "./checks";
import { DayBench } from "./day";
import { LearningBench } from "./learning";
import { Science } from "./science/page";
import { SwingBench } from "./swing";

/** By their names. */
const BENCHES: Record<Species, Record<string, FunctionComponent<{ species: Species }>>> = {
  macaw: { Day: DayBench, Learning: LearningBench, Swing: SwingBench, Checks, Science },
  hedgehog: { Day: DayBench, Ball: BallBench, Checks, Science },
};

export function Lab({ species, onClose }: { species: Species; onClose: () => void }) {
  const chosen = useSignal("Day");
  const benches = Object.entries(BENCHES[species]);
  const names = Object.fromEntries(benches.map(([name]) => [name, name]));

  // Hidden rather than dropped, so that each keeps its sliders where they were left.
  return (
    <Dialog title={`The ${species} Lab`} onClose={onClose}>
      <div class="lab">
        <Choice label="Part of the Lab" options={names} chosen={chosen} />
        {benches.map(([name, Bench]) => (
          <section key={name} class="lab-part" aria-label={name} hidden={name !== chosen.value}>
            <Bench species={species} />
          </section>
        ))}
      </div>
    </Dialog>
  );
}
