import { Hourglass, Moon, Sparkles, WifiOff, Wrench } from "lucide-preact";
import { startFailures } from "../../../net/session";
import { connectionStatus } from "../../../net/socket";
import { Button } from "../controls/button";
import { Note } from "../displays/note";
import { DroppedActions, QueuedActions } from "./action-notes";
import { reloadNow } from "./upgrade";

function ConnectionNote() {
  if (connectionStatus.value === "cut_off" || startFailures.value > 0) {
    return (
      <Note Icon={WifiOff} tone="bad">
        <b>Cut off from the server.</b> Your loft is safe. Reconnecting…
        <QueuedActions />
      </Note>
    );
  }
  if (connectionStatus.value === "outdated") {
    return (
      <div class="stack">
        <Note Icon={Sparkles} tone="warn">
          <b>There is a new version of the game.</b> Play goes on once this page has updated.
        </Note>
        <Button onPress={reloadNow}>Update now</Button>
      </div>
    );
  }
  if (connectionStatus.value === "set_aside") {
    return (
      <Note Icon={Wrench} tone="warn">
        <b>Your loft is closed for repair.</b> Part of its record cannot be read, so it has been set
        aside just as it was. Please tell this realm's admin. This page opens it once it is mended.
      </Note>
    );
  }
  if (connectionStatus.value === "dozing") {
    return (
      <Note Icon={Moon} tone="warn">
        <b>Dozing.</b> Your loft counts as left. Click, tap or press a key to come back.
      </Note>
    );
  }
  if (connectionStatus.value === "live" || connectionStatus.value === "logged_out") {
    return null;
  }
  return <Note Icon={Hourglass}>Climbing up to the loft…</Note>;
}

/** Says so whenever the page is not connected. An open dialog shows its own, in place of the page's. */
export function ConnectionNotice() {
  return (
    <div class="link-notice" role="status">
      <ConnectionNote />
      <DroppedActions />
    </div>
  );
}
