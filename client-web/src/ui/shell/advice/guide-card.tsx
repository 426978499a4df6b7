// The guide's step, in the place of the next goal's card.

import { Compass } from "lucide-preact";
import type { State } from "../../../protocol.gen";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { showToast } from "../../kit/displays/toasts";
import { covering } from "../../kit/panels/covered-area";
import { focusSheet } from "../../kit/panels/sheet";
import { PlaceLink } from "../../shared/goals/place-link";
import { WAITING } from "../../shared/goals/places";
import type { Step } from "../../shared/guide/steps";
import { todaysSuggestion } from "../../shared/guide/suggestions";

function Milestones({ loft }: Pick<State, "loft">) {
  const passed = [loft.goals.includes("fly_flock"), loft.has_trap, loft.practices > 0, false];
  const label = `${passed.filter(Boolean).length} of ${passed.length} steps to a catch`;
  return (
    <span class="milestones" role="img" aria-label={label}>
      {passed.map((done, index) => (
        <span key={index} class={done ? "passed" : ""} />
      ))}
    </span>
  );
}

function Way({ step: { control, place }, state }: { step: Step; state: State }) {
  if (control) {
    return place && !place.isOpen() ? <PlaceLink {...place.link}>{place.name}</PlaceLink> : null;
  }
  const { words, href } = todaysSuggestion(state);
  return (
    <span class="leads">
      {!WAITING.isOpen() && <PlaceLink {...WAITING.link}>Better odds</PlaceLink>}
      <PlaceLink href={href}>Meanwhile, {words}</PlaceLink>
    </span>
  );
}

export function GuideCard({ step, state }: { step: Step; state: State }) {
  async function skip(): Promise<void> {
    if (!(await act({ type: "guide.skip" }))) {
      return;
    }
    focusSheet();
    const text = "The guide can be had again: account button, then Settings.";
    showToast({ Icon: Compass, tone: "plain", text }, "routine");
  }

  return (
    <aside ref={covering} class="hint guide" aria-label="Guide">
      <Compass aria-hidden />
      <div>
        <p>
          <b aria-live="polite">{step.title}</b> <Milestones loft={state.loft} />
        </p>
        <small key={step.title}>
          <span class="why">{step.why}</span> <Way step={step} state={state} />
        </small>
      </div>
      <Button look="quiet" label="Skip the guide" onPress={skip}>
        Skip
      </Button>
    </aside>
  );
}
