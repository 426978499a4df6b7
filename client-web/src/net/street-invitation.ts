// The invitation to a street that a link has brought. It is kept until it is used or turned down, so
// that it outlasts the welcome and a reload. It lets nobody into the realm: invitation.ts does that.

import { effect, signal } from "@preact/signals";
import type { StreetInvitation } from "../protocol.gen";
import { preference } from "../state/preferences/storage";
import { fetchStreetInvitation } from "./http";
import type { RefusalError } from "./refusal";

const IN_A_LINK = /^#\/street-invite\/([\w-]{0,80})/i;
/** Stands for the code of a link that was cut short before it, so that the server explains. */
const NO_CODE = "0";
const RETRY_MS = 5000;

/** Realms that share a host share its storage too. */
export const streetCode = preference(`street invitation ${location.pathname}`, (stored) =>
  typeof stored === "string" ? stored : "",
);

/** Where the code leads, once the server has said. */
export const streetInvitation = signal<StreetInvitation | undefined>(undefined);

/** Why the last invitation was of no use. */
export const streetInvitationProblem = signal<string | undefined>(undefined);

export function dropStreetInvitation(problem?: string): void {
  streetCode.value = "";
  streetInvitationProblem.value = problem;
}

function accept(invitation: StreetInvitation): void {
  if (invitation.free_roofs > 0) {
    streetInvitation.value = streetCode.peek() ? invitation : undefined;
  } else {
    dropStreetInvitation(
      `All eight roofs of ${invitation.street} are taken. You can join another street, or found one.`,
    );
  }
}

async function review(code: string): Promise<void> {
  // Another tab may have found the code dead first, and this one should still say why.
  const isCurrent = () => [code, ""].includes(streetCode.peek());
  try {
    const invitation = await fetchStreetInvitation(code);
    if (isCurrent()) {
      accept(invitation);
    }
  } catch (error) {
    const refusal = error as RefusalError;
    if (isCurrent() && refusal.code.includes("invitation")) {
      dropStreetInvitation(refusal.message);
    } else {
      setTimeout(() => code === streetCode.peek() && review(code), RETRY_MS);
    }
  }
}

function takeFromAddress(): void {
  const found = IN_A_LINK.exec(location.hash);
  if (found) {
    streetInvitationProblem.value = undefined;
    streetCode.value = found[1] || NO_CODE;
  }
}

/** Call it before anything follows the history, which tidies the code out of the address. */
export function followStreetInvitations(): void {
  takeFromAddress();
  addEventListener("popstate", takeFromAddress);
  effect(() => {
    streetInvitation.value = undefined;
    if (streetCode.value) {
      void review(streetCode.value);
    }
  });
}
