import { useSignal } from "@preact/signals";
import { Check, ChevronDown, UserRound } from "lucide-preact";
import { post } from "../../../net/http";
import { askForRecoveryCode, whileLoggedIn } from "../../../net/session";
import type { PasswordChange, Player } from "../../../protocol.gen";
import { isTouchOnly } from "../../kit/browser/touch";
import { Button } from "../../kit/controls/button";
import { Choice } from "../../kit/controls/choice";
import { Field, Form } from "../../kit/controls/form";
import { Note } from "../../kit/displays/note";
import { Dialog } from "../../kit/panels/dialog";
import { AboutButton } from "../realm/about";
import { ConsoleLink } from "./console-link";
import { CredentialsForm, NewPasswordField } from "./credentials-form";
import { Keys } from "./keys";
import { LogOutButton } from "./log-out";
import { LoginList, useLogins } from "./logins";
import { OwnData } from "./own-data";
import { RecoveryCodeRenewal } from "./recovery-code";
import { Settings } from "./settings";

const TOUCH_PARTS = { account: "Account", settings: "Settings" };
const PARTS = { ...TOUCH_PARTS, keys: "Keys" };

function Claim({ player }: { player: Player }) {
  return (
    <section class="stack">
      <h3>Claim your loft</h3>
      <p class="soft small">
        You are a guest, and only this browser holds the key. Choose a name and a password to keep
        your birds and visit them from anywhere.
      </p>
      <CredentialsForm
        action="Claim this loft"
        isNew
        onSubmit={(credentials) => askForRecoveryCode("claim", credentials, player.id)}
      />
    </section>
  );
}

function ChangePassword({ player, onChanged }: { player: Player; onChanged: () => void }) {
  const changed = useSignal(false);

  async function change(passwords: PasswordChange): Promise<void> {
    await whileLoggedIn(post("password", passwords, player.id));
    changed.value = true;
    onChanged();
  }

  if (changed.value) {
    return (
      <div role="alert">
        <Note Icon={Check} tone="good">
          Your password is changed. If somebody else knew the old one, get a new recovery code too.
        </Note>
      </div>
    );
  }
  return (
    <details class="working">
      <summary>
        Change your password <ChevronDown aria-hidden />
      </summary>
      <Form onSubmit={change}>
        <Field label="Current password" name="current" autocomplete="current-password" secret />
        <NewPasswordField />
        <Button look="primary">Change password</Button>
      </Form>
    </details>
  );
}

function Account({ player }: { player: Player }) {
  const logins = useLogins(player);
  return (
    <>
      {player.guest ? (
        <Claim player={player} />
      ) : (
        <>
          <div role="status">
            <Note Icon={UserRound} tone="good">
              Logged in as <bdi class="name">{player.name}</bdi>
            </Note>
          </div>
          <ChangePassword player={player} onChanged={logins.refresh} />
          <RecoveryCodeRenewal player={player} logins={logins} />
        </>
      )}
      <LoginList player={player} logins={logins} />
      <OwnData player={player} />
      <AboutButton />
      {!player.guest && <ConsoleLink />}
    </>
  );
}

export function AccountDialog({ player, onClose }: { player: Player; onClose: () => void }) {
  const part = useSignal<keyof typeof PARTS>("account");
  return (
    <Dialog
      title="Account and settings"
      kind="account"
      onClose={onClose}
      footer={part.value === "account" && <LogOutButton player={player} />}
    >
      <Choice label="Show" options={isTouchOnly() ? TOUCH_PARTS : PARTS} chosen={part} />
      {part.value === "account" && <Account player={player} />}
      {part.value === "settings" && <Settings onClose={onClose} />}
      {part.value === "keys" && <Keys />}
    </Dialog>
  );
}
