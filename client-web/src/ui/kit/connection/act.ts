import { CircleAlert } from "lucide-preact";
import { send } from "../../../net/outbox";
import { DroppedError } from "../../../net/refusal";
import type { Intent } from "../../../net/requests";
import { showToast } from "../displays/toasts";

/** An action that was dropped has a notice of its own, which outlasts a toast. */
export function showRefusal(error: Error, comfort = ""): void {
  if (!(error instanceof DroppedError)) {
    showToast(
      { Icon: CircleAlert, tone: "bad", text: `${error.message} ${comfort}`.trim() },
      "refusal",
    );
  }
}

/** Sends the player's command, and shows the server's reason if it is refused. */
export async function act(intent: Intent): Promise<boolean> {
  try {
    await send(intent);
    return true;
  } catch (error) {
    showRefusal(error as Error);
    return false;
  }
}
