// Speaking to everyone, and what they are being shown.

import { Megaphone, TimerReset, X } from "lucide-preact";
import { liveProfile, refreshProfile } from "../../../net/profile";
import type { AdminCommand } from "../../../protocol.gen";
import { useFreshProfile } from "../../../ui/shared/realm/fresh-profile";
import { RealmNotices } from "../../../ui/shared/realm/notices";
import { ActButton, actAndTell } from "../../kit/act-dialog";
import { addressOf } from "../../kit/address";
import { NumberField, SelectField, TextField, wholeNumber } from "../../kit/fields";
import { Card, Page } from "../../kit/page";

const MINUTES: [number, string][] = [
  [10, "10 minutes"],
  [60, "An hour"],
  [24 * 60, "A day"],
  [7 * 24 * 60, "A week"],
];

function send(command: AdminCommand): Promise<undefined> {
  return actAndTell(command).finally(refreshProfile);
}

function Announce() {
  return (
    <ActButton
      label="Announce"
      title="Announce to everyone"
      Icon={Megaphone}
      look="primary"
      run={({ text = "", minutes }) => send({ type: "announce", text, minutes: Number(minutes) })}
    >
      <TextField label="Message" name="text" hint="Up to 280 characters. It replaces the last." />
      <SelectField label="Shown for" name="minutes" options={MINUTES} />
    </ActButton>
  );
}

function CountDown() {
  return (
    <ActButton
      label="Count down to a restart"
      title="Count down to a restart"
      confirm="Count down"
      Icon={TimerReset}
      run={({ minutes, text }) =>
        send({ type: "announce-restart", minutes: wholeNumber(minutes), text: text || undefined })
      }
    >
      <p>This only warns the players. Restart the daemon yourself, and the countdown goes.</p>
      <NumberField label="Minutes" name="minutes" initial={5} />
      <TextField label="Reason" name="text" optional />
    </ActButton>
  );
}

function Withdraw() {
  return (
    <ActButton
      label="Withdraw"
      title="Withdraw the announcements"
      Icon={X}
      run={() => send({ type: "unannounce" })}
    >
      <p>The announcement and the countdown leave every page. The message of the day stays.</p>
    </ActButton>
  );
}

export function AnnouncementsPage() {
  useFreshProfile();
  const { announcement, restart, motd } = liveProfile.value;
  return (
    <Page
      title="Announcements"
      lead="They reach everyone online, and those who come while they last."
      actions={
        <>
          <Announce />
          <CountDown />
        </>
      }
    >
      <Card title="What players see now" aside={(announcement || restart) && <Withdraw />}>
        <RealmNotices />
        {!(announcement || restart || motd) && <p class="empty">Nothing is being announced.</p>}
        <p class="soft small">
          For something lasting, write a message of the day in the{" "}
          <a href={addressOf("settings")}>settings</a>.
        </p>
      </Card>
    </Page>
  );
}
