// The one quiet line that leads a new keeper from the first flock to the first stray.

import { Lightbulb } from "lucide-preact";
import type { State } from "../../protocol.gen";
import { atTrap } from "../../state/view";
import { birdsOf, isTame } from "../birds/roster";
import { Note } from "../kit/note";
import { PAGES } from "../pages";
import { type Page, page } from "../route";

interface Step {
  text: string;
  /** Where to do it. */
  at?: Page;
}

function nextStep(state: State): Step | undefined {
  const { loft } = state;
  const birds = birdsOf(state);
  if (loft.strays_caught > 0 || state.stray) {
    return undefined;
  }
  if (!birds.some((bird) => bird.in_usual_flock || bird.flew_today)) {
    return { text: "Your birds want to stretch their wings. Release a flock.", at: "outside" };
  }
  if (!loft.has_trap) {
    return { text: "A flock can lure strays home. Buy the Trap to catch them.", at: "shop" };
  }
  if (!birds.some((bird) => bird.flew_today)) {
    return { text: "The flock comes home each dusk. Send it up again to lure a stray." };
  }
  if (!loft.hand_fed_today && !birds.every(isTame)) {
    return { text: "Hand-feed your shy birds each day, and soon they will fly too.", at: "loft" };
  }
  return { text: "At dusk a stray may follow the flock down. A varied flock lures best." };
}

export function Hint({ state }: { state: State }) {
  const step = nextStep(state);
  if (!step || atTrap.value) {
    return null;
  }
  return (
    <aside class="hint" aria-label="Next step">
      <Note Icon={Lightbulb}>
        {step.text}{" "}
        {step.at && step.at !== page.value && (
          <a href={`#/${step.at}`}>Go to {PAGES[step.at].label}</a>
        )}
      </Note>
    </aside>
  );
}
