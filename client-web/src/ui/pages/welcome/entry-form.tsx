// Logging in, signing up or recovering, which asks before it takes the place of a guest's login.

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { fetchIdentity } from "../../../net/http";
import type { RefusalError } from "../../../net/refusal";
import { checkLogin, enter, isTypingLogin } from "../../../net/session";
import type { Credentials, Player } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { Form } from "../../kit/controls/form";
import { Dialog } from "../../kit/panels/dialog";
import { CredentialsForm } from "../../shared/account/credentials-form";
import { RecoveryForm } from "./recovery-form";
import { StrandingNote } from "./stranding-note";

export const ENTRY_MODES = { signup: "Sign up", login: "Log in", recover: "Log in" };
export type EntryMode = keyof typeof ENTRY_MODES;

interface Conflict {
  guest: Player;
  credentials: Credentials;
}

interface UnclaimedLoftProps extends Conflict {
  mode: EntryMode;
  onClose: () => void;
}

function UnclaimedLoft({ mode, guest, credentials, onClose }: UnclaimedLoftProps) {
  return (
    <Dialog title="Give up your guest loft?" onClose={onClose}>
      <StrandingNote guest={guest} />
      <Form onSubmit={() => enter("guest", {})}>
        <Button look="primary">Go to that loft</Button>
      </Form>
      <Form onSubmit={() => enter(mode, credentials, guest.id)}>
        <Button look="danger">{ENTRY_MODES[mode]} and lose it</Button>
      </Form>
    </Dialog>
  );
}

export function EntryForm({ mode }: { mode: EntryMode }) {
  const conflict = useSignal<Conflict | undefined>(undefined);

  useLayoutEffect(() => {
    isTypingLogin.value = true;
    return () => {
      isTypingLogin.value = false;
      void checkLogin();
    };
  }, []);

  async function submit(typed: Credentials): Promise<void> {
    const credentials = mode === "signup" ? typed : { ...typed, even_if_banned: true };
    try {
      await enter(mode, credentials);
    } catch (error) {
      const isOverGuest = (error as RefusalError).code === "unclaimed_loft";
      const guest = isOverGuest && (await fetchIdentity()).player;
      if (!guest) {
        throw error;
      }
      conflict.value = { guest, credentials };
    }
  }

  function close(): void {
    conflict.value = undefined;
  }

  return (
    <>
      {mode === "recover" ? (
        <RecoveryForm onSubmit={submit} />
      ) : (
        <CredentialsForm action={ENTRY_MODES[mode]} isNew={mode === "signup"} onSubmit={submit} />
      )}
      {conflict.value && <UnclaimedLoft mode={mode} {...conflict.value} onClose={close} />}
    </>
  );
}
