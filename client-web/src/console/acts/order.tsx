// The acts that keep order.

import { Ban, GlobeLock, Mail, MessageSquare, MessageSquareOff, Undo2 } from "lucide-preact";
import { SelectField, TextField } from "../kit/fields";
import { playerAct } from "./act";

const HOURS: [number, string][] = [
  [1, "An hour"],
  [24, "A day"],
  [7 * 24, "A week"],
  [30 * 24, "30 days"],
  [365 * 24, "A year"],
];

export const MUTE = playerAct({
  type: "mute",
  label: "Mute",
  Icon: MessageSquareOff,
  many: true,
  body: () => (
    <>
      <p>They can play and read the chat, but not speak in it.</p>
      <SelectField label="For how long" name="hours" options={HOURS} initial={24} />
    </>
  ),
  fields: ({ hours }) => ({ hours: Number(hours) }),
});

export const UNMUTE = playerAct({
  type: "unmute",
  label: "Unmute",
  Icon: MessageSquare,
  many: true,
  suits: (player) => player.muted_until !== undefined,
  body: () => <p>They can speak in the chat again.</p>,
});

export const BAN = playerAct({
  type: "ban",
  label: "Ban",
  Icon: Ban,
  danger: true,
  many: true,
  suits: (player) => !player.banned_for,
  body: () => (
    <>
      <p>
        They are disconnected and kept out. Their lines, loft, offers and places are hidden until
        the ban ends, and their reports are closed.
      </p>
      <TextField label="Reason" name="reason" hint="They are shown it." optional />
      <SelectField
        label="For how long"
        name="hours"
        options={[["", "Until it is lifted"], ...HOURS]}
      />
    </>
  ),
  fields: ({ reason, hours }) => ({
    reason: reason || undefined,
    hours: Number(hours) || undefined,
  }),
});

export const UNBAN = playerAct({
  type: "unban",
  label: "Unban",
  Icon: Undo2,
  many: true,
  suits: (player) => Boolean(player.banned_for),
  body: () => <p>They can play again, and all that the ban hid comes back.</p>,
});

/** An address passes to someone else in time, so its ban is never long. */
export function AddressBanLength() {
  const options = [...HOURS.slice(0, -1), [90 * 24, "90 days"] as [number, string]];
  return <SelectField label="For how long" name="hours" options={options} initial={7 * 24} />;
}

export const BAN_ADDRESSES = playerAct({
  type: "ban-addresses-of",
  label: "Ban addresses",
  Icon: GlobeLock,
  many: true,
  body: () => (
    <>
      <p>
        No new account can be made from the addresses that they have used lately. Accounts that
        exist play on, theirs too.
      </p>
      <AddressBanLength />
    </>
  ),
  fields: ({ hours }) => ({ hours: Number(hours) }),
});

export const TELL = playerAct({
  type: "tell",
  label: "Write",
  Icon: Mail,
  many: true,
  body: () => (
    <TextField
      label="Letter"
      name="text"
      hint="They see it now, or when they come back. It is signed by the moderators."
    />
  ),
  fields: ({ text = "" }) => ({ text }),
});
