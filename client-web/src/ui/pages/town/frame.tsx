import type { ComponentChildren } from "preact";
import type { State } from "../../../protocol.gen";
import { Tabs } from "../../kit/controls/tabs";
import { Sheet } from "../../kit/panels/sheet";
import { TrainingPaused } from "../../shared/loft/training-paused";

interface FrameProps {
  state: State;
  scrollKey?: number;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** The sheet that each part of the Town shows in. */
export function TownFrame({ state, ...rest }: FrameProps) {
  const unread = state.loft.unread_mail;
  return (
    <Sheet
      title="Town"
      roomy
      aside={<TrainingPaused state={state} />}
      pinned={
        <div class="tabbed">
          <Tabs label="Part of the town" notes={{ mail: unread > 0 && `(${unread})` }} />
        </div>
      }
      {...rest}
    />
  );
}
