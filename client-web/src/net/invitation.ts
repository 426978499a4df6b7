// The invitation that a link has brought. It is kept until it has made a loft, so that it outlasts a
// reload.

import { signal } from "@preact/signals";
import type { Invited } from "../protocol.gen";
import { preference } from "../state/preferences/storage";
import { checkAdmission } from "./http";
import { refreshProfile } from "./profile";
import type { RefusalError } from "./refusal";

const IN_A_LINK = /#\/invite\/([^/?]*)/i;

/** Realms that share a host share its storage too. */
export const invitation = preference(`invitation ${location.pathname}`, (stored) =>
  typeof stored === "string" ? stored : "",
);

/** Why the last invitation was of no use. */
export const invitationProblem = signal<string | undefined>(undefined);

function codeIn(link: string): string | undefined {
  return IN_A_LINK.exec(link)?.[1];
}

/** Takes a link or a bare code, and throws the refusal if it would let nobody in. */
export async function offerInvitation(typed: string): Promise<void> {
  const invite = codeIn(typed) ?? typed;
  invitationProblem.value = undefined;
  await checkAdmission({ invite });
  invitation.value = invite;
}

/** One that could not be checked stays. */
function forgetIfDead(invite: string | undefined, { code, message }: RefusalError): void {
  if (code.startsWith("invite_") && invite === invitation.peek()) {
    invitationProblem.value = message;
    invitation.value = "";
  }
}

export async function reviewInvitation(): Promise<void> {
  const invite = invitation.peek();
  await checkAdmission({ invite }).catch((error) => forgetIfDead(invite, error));
}

/** For a request that starts a loft. If it is turned away, the welcome comes to show why. */
export async function withInvitation<Answer>(
  send: (invited: Invited) => Promise<Answer>,
): Promise<Answer> {
  const invite = invitation.peek() || undefined;
  try {
    const answer = await send({ invite });
    invitation.value = "";
    return answer;
  } catch (error) {
    forgetIfDead(invite, error as RefusalError);
    void refreshProfile();
    throw error;
  }
}

function takeFromAddress(): void {
  const code = codeIn(location.hash);
  if (code) {
    invitationProblem.value = undefined;
    invitation.value = code;
  }
}

/** Call it before anything follows the history, which tidies the code out of the address. */
export function followInvitationLinks(): void {
  takeFromAddress();
  addEventListener("popstate", takeFromAddress);
}
