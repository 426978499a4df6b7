// The card that leads an invited keeper through what joining needs, and onto that street.

import { House, MailOpen, MailX, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { send } from "../../../net/outbox";
import { RefusalError } from "../../../net/refusal";
import {
  dropStreetInvitation,
  streetCode,
  streetInvitation,
  streetInvitationProblem,
} from "../../../net/street-invitation";
import type { State, StreetInvitation } from "../../../protocol.gen";
import { closeAccount, openAccount } from "../../../state/account-dialog";
import { keeperSignal } from "../../../state/keeper";
import { street } from "../../../state/street";
import { isVisible } from "../../../state/visibility";
import { showRefusal } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { showToast } from "../../kit/displays/toasts";
import { covering } from "../../kit/panels/covered-area";
import { openPage } from "../../route";
import { PlaceLink } from "../../shared/goals/place-link";
import { inShop } from "../../shared/goals/places";
import { WhyTheTrap } from "../../shared/guide/reasons";

/** Trying again would not help with these. */
const FINAL_REFUSALS = [
  "invitation_ended",
  "street_full",
  "blocked",
  "on_a_street",
  "left_this_week",
];

/** One who has taken the card's steps moves in after the last. Anyone else is asked first. */
const wasLed = keeperSignal(false);

function arrive(part: "kit" | "mixes", text: string): void {
  dropStreetInvitation();
  openPage("street", part);
  showToast({ Icon: House, tone: "good", text }, "street");
}

async function moveIn(invitation: StreetInvitation): Promise<void> {
  wasLed.value = false;
  closeAccount();
  try {
    await send({ type: "street.join", invitation: streetCode.peek() });
    arrive("kit", `Welcome to ${invitation.street}!`);
  } catch (error) {
    if (!(error instanceof RefusalError && FINAL_REFUSALS.includes(error.code))) {
      showRefusal(error as Error);
    } else if (streetCode.peek()) {
      dropStreetInvitation(error.message); // unless another tab has just used it
    }
  }
}

function Card({ isDead, children }: { isDead?: boolean; children: ComponentChildren }) {
  const Icon = isDead ? MailX : MailOpen;
  return (
    <aside ref={covering} class="hint street-invitation" aria-label="Invitation">
      <Icon aria-hidden />
      <div aria-live="polite">{children}</div>
      <Button
        look="quiet"
        Icon={X}
        label={isDead ? "Close" : "Turn down the invitation"}
        onPress={() => dropStreetInvitation()}
      />
    </aside>
  );
}

function NextStep({ invitation, state }: { invitation: StreetInvitation; state: State }) {
  const shop = inShop("buy");
  if (!state.loft.has_trap) {
    return (
      <small>
        To move in, buy the Trap{state.player.guest && ", then choose a name"}.{" "}
        <WhyTheTrap state={state} />{" "}
        {!shop.isOpen() && <PlaceLink {...shop.link}>{shop.name}</PlaceLink>}
      </small>
    );
  }
  if (state.player.guest) {
    return (
      <>
        <small>One step is left. Your neighbours need a name to know you by.</small>
        <Button look="primary" onPress={openAccount}>
          Choose a name
        </Button>
      </>
    );
  }
  return (
    <Button look="primary" Icon={House} onPress={() => moveIn(invitation)}>
      Move in
    </Button>
  );
}

function Invited({ invitation, state }: { invitation: StreetInvitation; state: State }) {
  const isReady = state.loft.has_trap && !state.player.guest;
  const isThere = street.value?.street?.id === invitation.street_id;
  useEffect(() => {
    if (!isVisible.value) {
      return;
    }
    if (isThere) {
      arrive("mixes", `You have a roof on ${invitation.street}.`);
    } else if (!isReady) {
      wasLed.value = true;
    } else if (wasLed.peek()) {
      void moveIn(invitation);
    }
  }, [isReady, isThere, isVisible.value]);
  return (
    <Card>
      <b>
        <bdi>{invitation.keeper}</bdi> invites you to {invitation.street}
      </b>
      <NextStep invitation={invitation} state={state} />
    </Card>
  );
}

export function hasStreetInvitation(): boolean {
  return Boolean(streetInvitation.value ?? streetInvitationProblem.value);
}

export function StreetInvitationCard({ state }: { state: State }) {
  const invitation = streetInvitation.value;
  if (streetInvitationProblem.value) {
    return (
      <Card isDead>
        <b>That invitation cannot be used</b>
        <small>
          {streetInvitationProblem.value} <PlaceLink href="#/street">Street</PlaceLink>
        </small>
      </Card>
    );
  }
  return invitation ? <Invited invitation={invitation} state={state} /> : null;
}
