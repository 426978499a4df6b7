// Showing a new recovery code so that it gets saved, and asking for another.

import { ChevronDown, Download } from "lucide-preact";
import { askForRecoveryCode, newRecoveryCode } from "../../../net/session";
import type { Consent, Player } from "../../../protocol.gen";
import { saveFile } from "../../kit/browser/download";
import { Button } from "../../kit/controls/button";
import { CopyButton } from "../../kit/controls/copy-button";
import { Field, Form } from "../../kit/controls/form";
import { useCount } from "../../kit/hooks/timers";
import { Dialog } from "../../kit/panels/dialog";
import { dateAndTime } from "../../text/wording";
import type { AskedLogins } from "./logins";

function download({ name }: Player, code: string): void {
  const lines = [
    `Loftkeeper: ${location.origin}${location.pathname}`,
    `Keeper's name: ${name}`,
    `Recovery code: ${code}`,
    "",
    'If you forget your password, choose "Log in" and then "Forgot your password?".',
    "The code works once. Anyone who has it can take your loft, so keep it to yourself.",
  ];
  saveFile("loftkeeper-recovery-code.txt", "text/plain", `${lines.join("\n")}\n`);
}

function close(): void {
  newRecoveryCode.value = undefined;
}

export function RecoveryCodeIfNew() {
  if (!newRecoveryCode.value) {
    return null;
  }
  const { player, code } = newRecoveryCode.value;
  return (
    <Dialog key={code} title="Save your recovery code" onClose={close} outlastsBack>
      <p>
        If you forget the password of <bdi class="name">{player.name}</bdi>, this code lets you
        choose a new one. Keep it somewhere safe, and to yourself.
      </p>
      <code class="recovery-code" translate={false}>
        {code}
      </code>
      <div class="recovery-code-keeping">
        <CopyButton text={code} />
        <Button Icon={Download} onPress={() => download(player, code)}>
          Download
        </Button>
      </div>
      <p class="soft small">It is shown only now, and any earlier code no longer works.</p>
      <Button look="primary" onPress={close}>
        I have saved it
      </Button>
    </Dialog>
  );
}

export function RecoveryCodeRenewal({ player, logins }: { player: Player; logins: AskedLogins }) {
  const createdAt = logins.answer?.recovery_code_created_at;
  const hasNone = logins.answer && !createdAt;
  const [renewals, emptyForm] = useCount();

  async function renew(consent: Consent): Promise<void> {
    await askForRecoveryCode("recovery-code", consent, player.id);
    emptyForm();
  }

  return (
    <details class="working">
      <summary>
        {hasNone ? "You have no recovery code yet" : "Recovery code"} <ChevronDown aria-hidden />
      </summary>
      <Form key={renewals} onSubmit={renew}>
        <p class="soft small">
          A recovery code lets you back in if you forget your password.{" "}
          {createdAt && `Yours was made on ${dateAndTime(createdAt)}. A new one replaces it.`}
        </p>
        <Field
          label="Confirm with password"
          name="password"
          autocomplete="current-password"
          secret
        />
        <Button look="primary">Get a new code</Button>
      </Form>
    </details>
  );
}
