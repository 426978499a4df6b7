import type { ComponentChildren } from "preact";
import type { State } from "../../protocol.gen";
import { Choice } from "../kit/choice";
import { Sheet } from "../kit/sheet";
import { TrainingPaused } from "../outside/training-paused";
import { corner } from "./corner";

interface FrameProps {
  state: State;
  scrollKey?: number;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** The sheet that each part of the Town shows in. */
export function TownFrame({ state, ...rest }: FrameProps) {
  const unread = state.loft.unread_mail;
  const corners = { chat: "Chat", keepers: "Keepers", mail: unread ? `Mail (${unread})` : "Mail" };
  return (
    <Sheet
      title="Town"
      roomy
      aside={<TrainingPaused state={state} />}
      pinned={
        <div class="tabbed">
          <Choice label="Part of the town" options={corners} chosen={corner} />
        </div>
      }
      {...rest}
    />
  );
}
