// What stands before the console, for somebody who is not logged in or has no role.

import { LogOut, ShieldOff, WifiOff } from "lucide-preact";
import { post } from "../net/http";
import { logOut, tellOtherTabs } from "../net/session";
import type { Credentials, Identity, Player } from "../protocol.gen";
import { Button } from "../ui/kit/controls/button";
import { Form } from "../ui/kit/controls/form";
import { Note } from "../ui/kit/displays/note";
import { CredentialsForm } from "../ui/shared/account/credentials-form";
import { checkIdentity } from "./kit/staff";

async function logIn(credentials: Credentials): Promise<void> {
  await post("login", credentials, "none");
  tellOtherTabs();
  await checkIdentity();
}

export function LogOutButton({ player, look }: { player: Player; look?: "quiet" }) {
  return (
    <Form onSubmit={() => logOut(player.id).then(checkIdentity)}>
      <Button look={look} Icon={LogOut}>
        Log out
      </Button>
    </Form>
  );
}

function NoRole({ player }: { player: Player }) {
  return (
    <>
      <Note Icon={ShieldOff} tone="warn">
        The console is for this realm's admins and moderators, and{" "}
        <bdi class="name">{player.name}</bdi> is neither.{" "}
        {player.guest && "A guest can hold no role, so claim your loft first."}
      </Note>
      <p class="soft small">
        If you run this realm, give yourself the role on its server, with{" "}
        <code>loftd admin role NAME admin</code>.
      </p>
      <Form onSubmit={checkIdentity}>
        <Button>Check again</Button>
      </Form>
      {!player.guest && <LogOutButton player={player} />}
    </>
  );
}

function Way({ identity }: { identity?: Identity }) {
  if (!identity) {
    return (
      <Form onSubmit={checkIdentity}>
        <Note Icon={WifiOff} tone="bad">
          The server did not answer.
        </Note>
        <Button>Try again</Button>
      </Form>
    );
  }
  if (identity.player) {
    return <NoRole player={identity.player} />;
  }
  return (
    <>
      <p>Log in as one of this realm's admins or moderators.</p>
      <CredentialsForm action="Log in" isNew={false} onSubmit={logIn} />
      <p class="soft small">
        Forgot your password? Go back to the game and press <b>Log in</b> to use your recovery code.
      </p>
    </>
  );
}

export function Gate({ identity }: { identity?: Identity }) {
  return (
    <div class="lobby console-gate">
      <main class="welcome">
        <span class="emblem" />
        <h1>Console</h1>
        <Way identity={identity} />
        <a href="#/">Back to the game</a>
      </main>
    </div>
  );
}
