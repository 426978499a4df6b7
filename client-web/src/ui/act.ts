import { CircleAlert } from "lucide-preact";
import { type Intent, send } from "../net/outbox";
import { showToast } from "./news/toasts";

/** Sends the player's command, and shows the server's reason if it is refused. */
export async function act(intent: Intent): Promise<boolean> {
  try {
    await send(intent);
    return true;
  } catch (error) {
    showToast({ Icon: CircleAlert, tone: "bad", text: (error as Error).message }, "refusal");
    return false;
  }
}
