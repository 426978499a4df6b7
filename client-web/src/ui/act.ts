import { CircleAlert } from "lucide-preact";
import { send } from "../net/outbox";
import type { Intent } from "../net/requests";
import { showToast } from "./news/toasts";

export function showRefusal({ message }: Pick<Error, "message">): void {
  showToast({ Icon: CircleAlert, tone: "bad", text: message }, "refusal");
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
