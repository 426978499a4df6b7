// What has become of the orders that the server has not answered.

import { CircleAlert, X } from "lucide-preact";
import { droppedOrders, unansweredOrders } from "../../../net/outbox";
import { WHY_DROPPED } from "../../../net/refusal";
import { counted } from "../../text/wording";
import { Button } from "../controls/button";
import { Note } from "../displays/note";

/** For while the page is not connected. */
export function QueuedOrders() {
  const count = unansweredOrders.value;
  return count === 0 ? null : (
    <p>
      <b>{counted(count, "order is", "orders are")} queued.</b>
    </p>
  );
}

function forgetDropped(): void {
  droppedOrders.value = [];
}

/** It stays until it is dismissed or the player gives another order, since they may be looking away. */
export function DroppedOrders() {
  const reasons = droppedOrders.value;
  if (reasons.length === 0) {
    return null;
  }
  return (
    <Note Icon={CircleAlert} tone="warn">
      <div class="dropped-orders">
        <div>
          {[...new Set(reasons)].map((reason) => {
            const count = reasons.filter((each) => each === reason).length;
            return (
              <p key={reason}>
                <b>{counted(count, "order was", "orders were")} dropped.</b> {WHY_DROPPED[reason]}
              </p>
            );
          })}
        </div>
        <Button look="quiet" Icon={X} label="Dismiss" onPress={forgetDropped} />
      </div>
    </Note>
  );
}
