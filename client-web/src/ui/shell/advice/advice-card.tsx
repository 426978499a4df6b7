// The one card of advice over the scene: an invitation, a tip, the guide's step or the next goal.

import type { State } from "../../../protocol.gen";
import { watchingBasket } from "../../../state/basket";
import { atTrap } from "../../../state/view";
import { page, pagePet } from "../../route";
import { watchingHawk } from "../../shared/flock/hawk";
import { TRAP } from "../../shared/goals/places";
import { guideStep, type Step } from "../../shared/guide/steps";
import { TrainingPaused } from "../../shared/loft/training-paused";
import { GuideCard } from "./guide-card";
import { NextGoal } from "./next-goal";
import { hasStreetInvitation, StreetInvitationCard } from "./street-invitation";
import { currentTip, TipCard, useForestalledTips } from "./tip-card";
import { VisitNotice } from "./visit-notice";

/** The Trap's panel gives its own advice, and the close view of the bird is left clear. */
function isToldAtTrap({ place }: Step): boolean {
  return atTrap.value && place === TRAP;
}

export function AdviceCard({ state }: { state: State }) {
  useForestalledTips(state);
  const tip = currentTip(state);
  const step = guideStep.value;
  if (page.value === "visit") {
    return <VisitNotice />;
  }
  if (watchingHawk.value || watchingBasket.value) {
    return null;
  }
  if (hasStreetInvitation()) {
    return <StreetInvitationCard state={state} />;
  }
  if (tip && !atTrap.value) {
    return <TipCard key={tip.id} tip={tip} state={state} />;
  }
  if (pagePet.value) {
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
