import type { ComponentChildren } from "preact";
import type { State } from "../../protocol.gen";
import { Choice } from "../kit/choice";
import { Sheet } from "../kit/sheet";
import { TrainingPaused } from "../outside/training-paused";
import { stall } from "./stall";

const STALLS = { sale: "For sale", stud: "At stud", own: "Your offers" };

interface FrameProps {
  state: State;
  pinned?: ComponentChildren;
  scrollKey?: string;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** The sheet that each part of the Market shows in. */
export function MarketFrame({ state, pinned, ...rest }: FrameProps) {
  return (
    <Sheet
      title="Market"
      roomy
      aside={<TrainingPaused state={state} />}
      pinned={
        <div class="stack tabbed">
          <Choice label="Part of the market" options={STALLS} chosen={stall} />
          {pinned}
        </div>
      }
      {...rest}
    />
  );
}
