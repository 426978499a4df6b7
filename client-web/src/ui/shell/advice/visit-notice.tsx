import { DoorOpen } from "lucide-preact";
import { visited } from "../../../state/visit";
import { sentence } from "../../kit/displays/message";
import { Note } from "../../kit/displays/note";

/** Says whose rooftop is on show, since the day and the purse above it stay the player's own. */
export function VisitNotice() {
  const keeper = visited.value?.state.keeper;
  if (!keeper) {
    return null;
  }
  return (
    <div class="visit-notice">
      <Note Icon={DoorOpen}>{sentence("Visiting ", keeper.name, "")}</Note>
    </div>
  );
}
