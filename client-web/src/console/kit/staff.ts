// Who is at the console, and what their role allows. The server decides; this only predicts it.

import { signal } from "@preact/signals";
import { fetchIdentity } from "../../net/http";
import { type AdminAnswers, type Identity, LEAST_ROLES, type StaffRole } from "../../protocol.gen";

const RANKS = { none: 0, moderator: 1, admin: 2, shell: 3 };

/** Undefined until the server has said. */
export const identity = signal<Identity | undefined>(undefined);

export async function checkIdentity(): Promise<void> {
  identity.value = await fetchIdentity();
}

function ownRank(): number {
  return RANKS[identity.value?.role ?? "none"];
}

export function may(command: keyof AdminAnswers): boolean {
  return ownRank() >= RANKS[LEAST_ROLES[command]];
}

export function outranks(role: StaffRole = "none"): boolean {
  return ownRank() > RANKS[role];
}
