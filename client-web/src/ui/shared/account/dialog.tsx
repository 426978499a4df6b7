import { useSignal } from "@preact/signals";
import { Check, ChevronDown, LogOut, TriangleAlert, UserRound } from "lucide-preact";
import { post } from "../../../net/http";
import { logOut, whileLoggedIn } from "../../../net/session";
import type { PasswordChange, Player } from "../../../protocol.gen";
import { isTouchOnly } from "../../kit/browser/touch";
import { Button } from "../../kit/controls/button";
import { Choice } from "../../kit/controls/choice";
import { Field, Form } from "../../kit/controls/form";
import { Note } from "../../kit/displays/note";
import { useToggle } from "../../kit/hooks/toggle";
import { Dialog } from "../../kit/panels/dialog";
import { AboutButton } from "../realm/about";
import { ConsoleLink } from "./console-link";
import { CredentialsForm, PASSWORD_HINT } from "./credentials-form";
import { Keys } from "./keys";
import { OwnData } from "./own-data";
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
        onSubmit={(credentials) => whileLoggedIn(post("claim", credentials, player.id))}
      />
    </section>
  );
}

function ChangePassword({ player }: { player: Player }) {
  const changed = useSignal(false);

  async function change(passwords: PasswordChange): Promise<void> {
    await whileLoggedIn(post("password", passwords, player.id));
    changed.value = true;
  }

  if (changed.value) {
    return (
      <div role="alert">
        <Note Icon={Check} tone="good">
          Your password is changed.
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
        <Field
          label="New password"
          name="password"
          autocomplete="new-password"
          hint={PASSWORD_HINT}
          secret
        />
        <Button look="primary">Change password</Button>
      </Form>
    </details>
  );
}

function LogOutForm({ player, label, look }: { player: Player; label: string; look?: "danger" }) {
  return (
    <Form onSubmit={() => logOut(player.id)}>
      <Button look={look} Icon={LogOut}>
        {label}
      </Button>
    </Form>
  );
}

function GuestLogOut({ player }: { player: Player }) {
  const [warning, toggleWarning] = useToggle();

  return (
    <>
      <Button Icon={LogOut} onPress={toggleWarning}>
        Log out
      </Button>
      {warning && (
        <Dialog title="Leave for good?" onClose={toggleWarning}>
          <Note Icon={TriangleAlert} tone="bad">
            A guest cannot log back in. Claim your loft first, or you will never see its birds
            again.
          </Note>
          <LogOutForm player={player} label="Log out and lose this loft" look="danger" />
          <Button onPress={toggleWarning}>Stay</Button>
        </Dialog>
      )}
    </>
  );
}

function Account({ player }: { player: Player }) {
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
          <ChangePassword player={player} />
        </>
      )}
      <OwnData player={player} />
      <AboutButton />
      {!player.guest && <ConsoleLink />}
    </>
  );
}

export function AccountDialog({ player, onClose }: { player: Player; onClose: () => void }) {
  const part = useSignal<keyof typeof PARTS>("account");
  const exit = player.guest ? (
    <GuestLogOut player={player} />
  ) : (
    <LogOutForm player={player} label="Log out" />
  );
  return (
    <Dialog
      title="Account and settings"
      kind="account"
      onClose={onClose}
      footer={part.value === "account" && exit}
    >
      <Choice label="Show" options={isTouchOnly() ? TOUCH_PARTS : PARTS} chosen={part} />
      {part.value === "account" && <Account player={player} />}
      {part.value === "settings" && <Settings onClose={onClose} />}
      {part.value === "keys" && <Keys />}
    </Dialog>
  );
}
