// The one card of advice over the scene: a tip, or else the guide's step, or else the next goal.

import type { State } from "../../protocol.gen";
import { watchingBasket } from "../../state/basket";
import { atTrap } from "../../state/view";
import { NextGoal } from "../goals/next-goal";
import { TRAP } from "../goals/places";
import { watchingHawk } from "../outside/hawk";
import { TrainingPaused } from "../outside/training-paused";
import { page, resident } from "../route";
import { VisitNotice } from "../visit/notice";
import { GuideCard } from "./card";
import { guideStep, type Step } from "./steps";
import { currentTip, TipCard } from "./tip-card";

/** The Trap's panel gives its own advice, and the close view of the bird is left clear. */
function isToldAtTrap({ place }: Step): boolean {
  return atTrap.value && place === TRAP;
}

export function Adviser({ state }: { state: State }) {
  const tip = currentTip(state);
  const step = guideStep.value;
  if (page.value === "visit") {
    return <VisitNotice />;
  }
  if (watchingHawk.value || watchingBasket.value) {
    return null;
  }
  if (tip && !atTrap.value) {
    return <TipCard key={tip.id} tip={tip} state={state} />;
  }
  if (resident.value) {
    return (
      <>
        {step?.control && <GuideCard step={step} state={state} />}
        <TrainingPaused state={state} />
      </>
    );
  }
  if (step) {
    return isToldAtTrap(step) ? null : <GuideCard step={step} state={state} />;
  }
  return <NextGoal state={state} />;
}
