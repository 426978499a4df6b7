// The acts that look after an account.

import {
  Coins,
  Download,
  HandCoins,
  KeyRound,
  PenLine,
  ShieldCheck,
  Trash2,
  TriangleAlert,
} from "lucide-preact";
import type { StaffRole } from "../../protocol.gen";
import { saveFile } from "../../ui/kit/browser/download";
import { Note } from "../../ui/kit/displays/note";
import { Copyable } from "../kit/copyable";
import { NumberField, SelectField, TextField, wholeNumber } from "../kit/fields";
import { playerAct, type Target } from "./act";

const ROLES: [StaffRole, string][] = [
  ["none", "None"],
  ["moderator", "Moderator"],
  ["admin", "Admin"],
];

const isNamed = (player: Target) => !player.guest;

export const RENAME = playerAct({
  type: "rename",
  label: "Rename",
  Icon: PenLine,
  suits: isNamed,
  body: () => (
    <TextField
      label="New name"
      name="name"
      hint="They log in by it, so tell them. Nobody can take the old one."
    />
  ),
  fields: ({ name = "" }) => ({ new_name: name }),
});

export const GRANT = playerAct({
  type: "grant",
  label: "Give coins",
  Icon: Coins,
  many: true,
  body: () => <NumberField label="Coins" name="coins" hint="Their statement shows a grant." />,
  fields: ({ coins }) => ({ coins: wholeNumber(coins) }),
});

export const TAKE = playerAct({
  type: "take",
  label: "Take coins",
  Icon: HandCoins,
  many: true,
  body: () => (
    <NumberField label="Coins" name="coins" hint="They are told, and their statement shows it." />
  ),
  fields: ({ coins }) => ({ coins: wholeNumber(coins) }),
});

export const RESET_PASSWORD = playerAct({
  type: "reset-password",
  label: "Reset password",
  Icon: KeyRound,
  suits: isNamed,
  body: () => <p>They are logged out everywhere, and you get a new password to give them.</p>,
  outcome: ({ message }) => (
    <>
      <p>Give them this password. It is not shown again, and they can change it in the game.</p>
      <Copyable label="New password" text={message.trim().split("\n").at(-1) ?? ""} />
    </>
  ),
});

export const SET_ROLE = playerAct({
  type: "role",
  label: "Set role",
  Icon: ShieldCheck,
  suits: isNamed,
  body: (player) => (
    <>
      <p>
        A moderator handles reports, text, mutes and bans. An admin can do everything here, and only
        the command line can take that role away.
      </p>
      <SelectField label="Role" name="role" options={ROLES} initial={player?.role} />
    </>
  ),
  fields: ({ role }) => ({ role: role as StaffRole }),
});

export const EXPORT = playerAct({
  type: "export",
  label: "Export",
  Icon: Download,
  body: () => <p>You download all that the realm keeps of them, as JSON. It is personal data.</p>,
  outcome(data, player) {
    const file = `loftkeeper-player-${player.id}.json`;
    saveFile(file, "application/json", JSON.stringify(data, null, 2));
    return <p>Your browser has been given {file}.</p>;
  },
});

export const DELETE = playerAct({
  type: "delete",
  label: "Delete",
  Icon: Trash2,
  danger: true,
  many: true,
  body: () => (
    <Note Icon={TriangleAlert} tone="bad">
      They go, with loft, birds, pets and history. This cannot be undone.
    </Note>
  ),
});
