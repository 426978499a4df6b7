// The acts that keep order.

import { Ban, MessageSquare, MessageSquareOff, Undo2 } from "lucide-preact";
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
      <p>They are disconnected and kept out, and their offers are withdrawn.</p>
      <TextField label="Reason" name="reason" hint="They are shown it." optional />
    </>
  ),
  fields: ({ reason }) => ({ reason: reason || undefined }),
});

export const UNBAN = playerAct({
  type: "unban",
  label: "Unban",
  Icon: Undo2,
  many: true,
  suits: (player) => Boolean(player.banned_for),
  body: () => <p>They can play again, and their earlier logins work.</p>,
});
