import type { ComponentChildren } from "preact";
import type { State } from "../../../protocol.gen";
import { Tabs } from "../../kit/controls/tabs";
import { Sheet } from "../../kit/panels/sheet";
import { TrainingPaused } from "../../shared/loft/training-paused";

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
          <Tabs label="Part of the market" />
          {pinned}
        </div>
      }
      {...rest}
    />
  );
}
