// What has become of the actions that the server has not answered.

import { CircleAlert, X } from "lucide-preact";
import { droppedActions, unansweredActions } from "../../../net/outbox";
import { WHY_DROPPED } from "../../../net/refusal";
import { counted } from "../../text/wording";
import { Button } from "../controls/button";
import { Note } from "../displays/note";

/** For while the page is not connected. */
export function QueuedActions() {
  const count = unansweredActions.value;
  return count === 0 ? null : (
    <p>
      <b>{counted(count, "action is", "actions are")} queued.</b>
    </p>
  );
}

function forgetDropped(): void {
  droppedActions.value = [];
}

/** It stays until it is dismissed or the player does something else, since they may be looking away. */
export function DroppedActions() {
  const reasons = droppedActions.value;
  if (reasons.length === 0) {
    return null;
  }
  return (
    <Note Icon={CircleAlert} tone="warn">
      <div class="dropped-actions">
        <div>
          {[...new Set(reasons)].map((reason) => {
            const count = reasons.filter((each) => each === reason).length;
            return (
              <p key={reason}>
                <b>{counted(count, "action was", "actions were")} dropped.</b> {WHY_DROPPED[reason]}
              </p>
            );
          })}
        </div>
        <Button look="quiet" Icon={X} label="Dismiss" onPress={forgetDropped} />
      </div>
    </Note>
  );
}
