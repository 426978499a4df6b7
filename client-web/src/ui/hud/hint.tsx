// The one quiet line that leads a new keeper from the first flock to the first stray.

import { Lightbulb } from "lucide-preact";
import type { Offer, State } from "../../protocol.gen";
import { atTrap } from "../../state/view";
import { birdsOf, isTame } from "../birds/roster";
import { Note } from "../kit/note";
import { useQuery } from "../kit/query";
import { PAGES } from "../pages";
import { type Page, page } from "../route";

interface Step {
  text: string;
  /** Where to do it. */
  at?: Page;
}

function hasFlown(state: State): boolean {
  return birdsOf(state).some((bird) => bird.in_usual_flock || bird.flew_today);
}

function stepToTrap(offers: Offer[]): Step {
  if (offers.some((offer) => offer.item === "spare_trap")) {
    return { text: "A neighbour has a spare Trap for you, to catch strays with.", at: "shop" };
  }
  if (offers.some((offer) => offer.item === "trap" && offer.refusal)) {
    return {
      text: "Your pets' tricks and finds can pay for the Trap. Or wait: in time a neighbour offers one.",
    };
  }
  return { text: "A flock can lure strays home. Buy the Trap to catch them.", at: "shop" };
}

function nextStep(state: State, offers: Offer[]): Step | undefined {
  const { loft } = state;
  const birds = birdsOf(state);
  if (loft.strays_caught > 0 || state.stray) {
    return undefined;
  }
  if (!hasFlown(state)) {
    return { text: "Your birds want to stretch their wings. Release a flock.", at: "outside" };
  }
  if (!loft.has_trap) {
    return stepToTrap(offers);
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
  const needsTrap = hasFlown(state) && !state.loft.has_trap;
  const { answer } = useQuery(needsTrap ? { type: "shop.browse" } : undefined);
  const step = nextStep(state, answer?.offers ?? []);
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
