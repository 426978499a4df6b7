import { Check, LogOut } from "lucide-preact";
import { sessionEnd } from "../../../net/session";
import { Note } from "../../kit/displays/note";

const AS_ASKED: Record<string, string> = {
  logged_out: "You are logged out.",
  deleted: "Your account has been deleted, with its loft.",
};

const UNASKED: Record<string, string> = {
  password_changed: "Your password was changed, so you were logged out. Log in with the new one.",
  recovered:
    "Your password was reset with a recovery code or a login link, so you were logged out. If that was not you, tell the realm's admin.",
  ended_elsewhere: "This login was ended from another of your devices.",
  too_many_logins: "You have logged in on many other devices, so this oldest login has ended.",
};

const UNKNOWN =
  "Your login has ended. It may have been logged out or deleted, or its password changed.";

/** Why the page is back at the welcome. */
export function SessionEnd() {
  if (!sessionEnd.value) {
    return null;
  }
  const { cause = "" } = sessionEnd.value;
  const done = AS_ASKED[cause];
  return (
    <div role="status" class="session-end">
      <Note Icon={done ? Check : LogOut} tone={done ? "plain" : "warn"}>
        {done ?? UNASKED[cause] ?? UNKNOWN}
      </Note>
    </div>
  );
}
