// An act on a player, described once for the player's page, a selection and a report.

import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { AdminAnswers, AdminCommand, Id, RecentLine, StaffRole } from "../../protocol.gen";
import type { Values } from "../kit/fields";

/** What is known of the player. A list that knows less leaves the rest out. */
export interface Target {
  id: Id;
  name: string;
  guest?: boolean;
  role?: StaffRole;
  banned_for?: string;
  /** Given only while the mute lasts. */
  muted_until?: number;
}

type Type = keyof AdminAnswers;

export interface PlayerAct<Of extends Type = Type> {
  /** Its command, whose least role decides who is offered it. */
  type: Of;
  label: string;
  Icon: LucideIcon;
  danger?: boolean;
  /** It is also offered for a selection of accounts. */
  many?: boolean;
  /** Without it, the act suits any player. */
  suits?: (player: Target) => boolean;
  /** What it will do, and its fields. A selection has no player. */
  body: (player?: Target) => ComponentChildren;
  /** The command's fields, but for its type and its player. */
  fields?: (values: Values) => Omit<Extract<AdminCommand, { type: Of }>, "type" | "player">;
  /** Shows the answer in the dialog. Without it, or if it gives nothing, a toast does. */
  outcome?(answer: AdminAnswers[Of], player: Target): ComponentChildren;
}

/** Checks an act's fields and outcome against its command. */
export function playerAct<Of extends Type>(act: PlayerAct<Of>): PlayerAct {
  return act as unknown as PlayerAct;
}

/** The player whom a report or a line is about, unless the account has been deleted. */
export function targetOf(row: Omit<RecentLine, "news">): Target | undefined {
  const { player_id, player = "", guest, role, banned_for, muted_until } = row;
  return player_id
    ? { id: player_id, name: player, guest, role, banned_for, muted_until }
    : undefined;
}
