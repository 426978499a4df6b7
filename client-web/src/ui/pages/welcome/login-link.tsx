// Asks before an admin's login link is spent, over the welcome or over whatever loft is open.

import { useEffect, useState } from "preact/hooks";
import { fetchIdentity, readLoginLink } from "../../../net/http";
import type { RefusalError } from "../../../net/refusal";
import { enter } from "../../../net/session";
import type { Consent, Player } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { Form } from "../../kit/controls/form";
import { QueryStatus } from "../../kit/displays/query-status";
import { useCount } from "../../kit/hooks/timers";
import { Dialog } from "../../kit/panels/dialog";
import { loginLinkCode } from "../../route/login-link";
import { NewPasswordField } from "../../shared/account/credentials-form";
import { StrandingNote } from "./stranding-note";

interface Offer {
  code: string;
  player: Player;
  /** Another, who is logged in here now. */
  replaced?: Player;
}

async function readOffer(code: string): Promise<Offer> {
  const [link, here] = await Promise.all([readLoginLink(code), fetchIdentity()]);
  const player = link.player as Player;
  const present = here.player ?? here.banned_player;
  return { code, player, replaced: present?.id === player.id ? undefined : present };
}

function close(): void {
  loginLinkCode.value = undefined;
}

function OfferForm({ code, player, replaced, onOutdated }: Offer & { onOutdated: () => void }) {
  const action = player.guest ? "Go to this loft" : "Set the new password";

  async function use({ password }: Consent): Promise<void> {
    try {
      await enter("use-link", { code, password }, replaced?.id ?? player.id);
      close();
    } catch (error) {
      if ((error as RefusalError).code === "unclaimed_loft") {
        onOutdated(); // Another tab has started a loft meanwhile.
      }
      throw error;
    }
  }

  return (
    <Form onSubmit={use}>
      <p>
        This link logs you in as <bdi class="name">{player.name}</bdi>
        {replaced && !replaced.guest && (
          <>
            , in place of <bdi class="name">{replaced.name}</bdi>
          </>
        )}
        .{" "}
        {player.guest
          ? "Claim the loft once you are in, so that it cannot be lost again."
          : "Choose a new password, which ends that account's other logins."}
      </p>
      {!player.guest && (
        <>
          <input hidden readOnly autocomplete="username" value={player.name} />
          <NewPasswordField />
        </>
      )}
      {replaced?.guest ? (
        <>
          <StrandingNote guest={replaced} />
          <Button look="danger">Use the link and lose {replaced.name}</Button>
        </>
      ) : (
        <Button look="primary">{action}</Button>
      )}
      <Button onPress={close}>Keep the link for later</Button>
    </Form>
  );
}

function LoginLinkDialog({ code }: { code: string }) {
  const [asked, setAsked] = useState<{ offer?: Offer; error?: RefusalError }>({});
  const [tries, tryAgain] = useCount();
  useEffect(() => {
    readOffer(code).then(
      (offer) => setAsked({ offer }),
      (error: RefusalError) => setAsked({ error }),
    );
  }, [code, tries]);

  const { offer, error } = asked;
  return (
    <Dialog title="Your way back in" onClose={close} outlastsBack>
      {offer ? (
        <OfferForm {...offer} onOutdated={tryAgain} />
      ) : (
        <QueryStatus error={error?.message} />
      )}
      {error && error.code !== "void_link" && <Button onPress={tryAgain}>Try again</Button>}
    </Dialog>
  );
}

export function LoginLinkIfOpened() {
  const code = loginLinkCode.value;
  return code ? <LoginLinkDialog key={code} code={code} /> : null;
}
