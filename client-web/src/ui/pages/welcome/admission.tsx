// What the welcome says in a realm that not everyone may enter.

import { DoorClosed, MailOpen, MailX } from "lucide-preact";
import { useEffect } from "preact/hooks";
import {
  invitation,
  invitationProblem,
  offerInvitation,
  reviewInvitation,
} from "../../../net/invitation";
import { wholeProfile } from "../../../net/profile";
import { Button } from "../../kit/controls/button";
import { Field, Form } from "../../kit/controls/form";
import { Note } from "../../kit/displays/note";
import { Contact } from "../../shared/realm/about";

export function mayStartLoft(): boolean {
  const admission = wholeProfile.value?.admission;
  return !admission || (admission === "invite" && invitation.value !== "");
}

function Invited() {
  useEffect(() => void reviewInvitation(), [invitation.value]);
  return (
    <Note Icon={MailOpen} tone="good">
      <b>You are invited.</b> Come on in.
    </Note>
  );
}

function Uninvited() {
  const problem = invitationProblem.value;
  return (
    <>
      <div role="status">
        <Note Icon={problem ? MailX : DoorClosed} tone="warn">
          {problem ??
            "This realm is by invitation. Open the link that you were given, or enter it here."}
        </Note>
      </div>
      <Contact />
      <Form onSubmit={({ invite }: { invite: string }) => offerInvitation(invite)}>
        <div class="form-line">
          <Field label="Invitation link or code" name="invite" autocomplete="off" />
          <Button look="primary">Use it</Button>
        </div>
      </Form>
    </>
  );
}

function Closed() {
  return (
    <>
      <Note Icon={DoorClosed} tone="warn">
        <b>This realm is closed to newcomers{invitation.value && ", even with an invitation"}.</b>{" "}
        If you have a loft here, log in.
      </Note>
      <Contact />
    </>
  );
}

export function Admission() {
  const admission = wholeProfile.value?.admission;
  if (!admission) {
    return null;
  }
  const ByInvitation = invitation.value ? Invited : Uninvited;
  return <div class="admission">{admission === "closed" ? <Closed /> : <ByInvitation />}</div>;
}
