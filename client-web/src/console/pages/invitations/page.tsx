// Making, listing and revoking invitations.

import { DoorClosed, DoorOpen, MailPlus, MailX } from "lucide-preact";
import type { Invitation, InvitationPage } from "../../../protocol.gen";
import { Note } from "../../../ui/kit/displays/note";
import { ActButton, actAndTell } from "../../kit/act-dialog";
import { addressOf } from "../../kit/address";
import { act, useAnswer } from "../../kit/commands";
import { Copyable, CopyableLink } from "../../kit/copyable";
import { NumberField, TextField, type Values, wholeNumber } from "../../kit/fields";
import { Card, Loaded, Page } from "../../kit/page";
import { Pager, pageStart } from "../../kit/pager";
import { type Column, Table } from "../../kit/table";
import { Time } from "../../kit/time";

const STATES = { open: "Open", used_up: "Used up", expired: "Expired", revoked: "Revoked" };

const ADMISSIONS = {
  open: "Anyone may come in now, so invitations are neither needed nor counted.",
  invite: "Newcomers need an invitation.",
  closed: "The realm is closed, so even an invitation lets nobody in.",
};

async function invite({ uses, days, note }: Values) {
  const { link, code } = await act({
    type: "invite",
    uses: wholeNumber(uses),
    days: wholeNumber(days),
    note: note || undefined,
  });
  return (
    <>
      <p>Hand this link on. It is not shown again.</p>
      <CopyableLink label="Invitation link" link={link} />
      <p>Or have them type this code on the welcome page.</p>
      <Copyable label="Invitation code" text={code} />
    </>
  );
}

function Invite() {
  return (
    <ActButton
      label="New invitation"
      title="New invitation"
      confirm="Make the link"
      Icon={MailPlus}
      look="primary"
      run={invite}
    >
      <NumberField label="Uses" name="uses" initial={1} hint="Each new loft takes one." />
      <NumberField label="Days until it expires" name="days" initial={7} />
      <TextField label="Note" name="note" hint="Whom it is for. Only admins see it." optional />
    </ActButton>
  );
}

function Revoke({ id }: { id: string }) {
  return (
    <ActButton
      label="Revoke"
      title={`Revoke invitation ${id}`}
      Icon={MailX}
      look="quiet"
      danger
      run={() => actAndTell({ type: "uninvite", invitation: id })}
    >
      <p>Its link stops working. Those who have used it stay.</p>
    </ActButton>
  );
}

const COLUMNS: Column<Invitation>[] = [
  {
    title: "Invitation",
    kind: "main",
    cell: ({ id, note }) => (
      <>
        <span class="soft">No. {id}</span> <bdi class="name">{note}</bdi>
      </>
    ),
  },
  {
    title: "State",
    cell: ({ state }) => (
      <span class={`tag ${state === "open" ? "tone-good" : ""}`}>{STATES[state]}</span>
    ),
  },
  { title: "Used", cell: ({ used, uses }) => `${used} of ${uses}` },
  { title: "Made", cell: ({ created_at }) => <Time at={created_at} rough /> },
  { title: "Expires", cell: ({ expires_at }) => <Time at={expires_at} /> },
  {
    title: "Acts",
    kind: "buttons",
    cell: ({ id, state }) => state === "open" && <Revoke id={id} />,
  },
];

function Invitations({ admission, invitations, next }: InvitationPage) {
  return (
    <>
      <Note
        Icon={admission === "open" ? DoorOpen : DoorClosed}
        tone={admission === "invite" ? "good" : "warn"}
      >
        {ADMISSIONS[admission]} Change that in the <a href={addressOf("settings")}>settings</a>.
      </Note>
      <Table
        label="Invitations"
        columns={COLUMNS}
        rows={invitations}
        keyOf={({ id }) => id}
        empty="No invitation has been made."
      />
      <Pager next={next} />
    </>
  );
}

export function InvitationsPage() {
  const asked = useAnswer({ type: "invites", before: pageStart() });
  return (
    <Page
      title="Invitations"
      lead="Links that let newcomers in, each with a count and an end."
      actions={<Invite />}
    >
      <Card>
        <Loaded asked={asked}>{(page) => <Invitations {...page} />}</Loaded>
      </Card>
    </Page>
  );
}
