import { MailOpen, MailX } from "lucide-preact";
import { streetInvitation, streetInvitationProblem } from "../../../net/street-invitation";
import { Note } from "../../kit/displays/note";
import { mayStartLoft } from "./admission";

/** What the welcome says to someone who has come by a street's invitation. */
export function InvitedToStreet() {
  const invitation = streetInvitation.value;
  if (streetInvitationProblem.value) {
    return (
      <Note Icon={MailX} tone="warn">
        {streetInvitationProblem.value}
      </Note>
    );
  }
  if (!invitation) {
    return null;
  }
  return (
    <Note Icon={MailOpen} tone="good">
      <b>
        <bdi>{invitation.keeper}</bdi> invites you to {invitation.street}.
      </b>{" "}
      {mayStartLoft()
        ? "Come in, and fly your pigeons from a roof next door."
        : "You need a loft in this realm first."}
    </Note>
  );
}
