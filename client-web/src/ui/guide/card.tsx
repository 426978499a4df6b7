// The guide's step, in the place of the next goal's card.

import { ChevronRight, Compass } from "lucide-preact";
import type { State } from "../../protocol.gen";
import { act } from "../act";
import { Button } from "../kit/button";
import { focusSheet } from "../kit/sheet";
import { showToast } from "../news/toasts";
import { pastime } from "./pastimes";
import type { Step } from "./steps";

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
  if (!control) {
    const { words, href } = pastime(state);
    return (
      <a class="hint-place" href={href}>
        Meanwhile, {words}
        <ChevronRight aria-hidden />
      </a>
    );
  }
  if (!place || place.isOpen()) {
    return null;
  }
  return (
    <a class="hint-place" {...place.link}>
      {place.name}
      <ChevronRight aria-hidden />
    </a>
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
    <aside class="hint guide" aria-label="Guide">
      <Compass aria-hidden />
      <div>
        <p>
          <b aria-live="polite">{step.title}</b> <Milestones loft={state.loft} />
        </p>
        <small key={step.title}>
          {step.why} <Way step={step} state={state} />
        </small>
      </div>
      <Button look="quiet" label="Skip the guide" onPress={skip}>
        Skip
      </Button>
    </aside>
  );
}
