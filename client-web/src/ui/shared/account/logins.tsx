// Where the player is logged in, and the way to end any login but this one.

import { ChevronDown, LogOut } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { endLogins, fetchLogins } from "../../../net/http";
import { newRecoveryCode, whileLoggedIn } from "../../../net/session";
import type { Login, LoginChoice, Logins, Player } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { Form } from "../../kit/controls/form";
import { QueryStatus } from "../../kit/displays/query-status";
import type { Asked } from "../../kit/hooks/query";
import { useCount } from "../../kit/hooks/timers";
import { dateAndTime } from "../../text/wording";

export interface AskedLogins extends Asked<Logins> {
  refresh: () => void;
}

export function useLogins(player: Player): AskedLogins {
  const [asked, setAsked] = useState<Asked<Logins>>({});
  const [count, refresh] = useCount();
  useEffect(() => {
    fetchLogins(player.id).then(
      (answer) => setAsked({ answer }),
      (error: Error) => setAsked({ error: error.message }),
    );
  }, [player.id, count, newRecoveryCode.value]);
  return { ...asked, refresh };
}

function lastUse({ current, online, seen_at }: Login): string {
  if (current) {
    return "This browser";
  }
  return online ? "Playing now" : `Last seen ${dateAndTime(seen_at)}`;
}

function LoginRow({ login, onEnd }: { login: Login; onEnd: () => Promise<void> }) {
  const name = login.browser || "An unknown browser";
  const since = dateAndTime(login.created_at);
  return (
    <li>
      <Form onSubmit={onEnd}>
        <div>
          <b>{name}</b>
          <p class="small">{lastUse(login)}</p>
          <p class="soft small">Logged in {since}</p>
        </div>
        {!login.current && <Button label={`End ${name}, of ${since}`}>End</Button>}
      </Form>
    </li>
  );
}

/** A guest with one login has nothing to see here. */
export function LoginList({ player, logins }: { player: Player; logins: AskedLogins }) {
  const list = logins.answer?.logins ?? [];
  const ownFirst = [...list].sort((a, b) => Number(b.current) - Number(a.current));

  async function end(choice: LoginChoice): Promise<void> {
    await whileLoggedIn(endLogins(choice, player.id));
    logins.refresh();
  }

  if (player.guest && list.length < 2) {
    return null;
  }
  return (
    <details class="working" onToggle={logins.refresh}>
      <summary>
        Where you are logged in <ChevronDown aria-hidden />
      </summary>
      {logins.answer ? (
        <ul class="logins" aria-label="Your logins">
          {ownFirst.map((login) => (
            <LoginRow key={login.id} login={login} onEnd={() => end({ login: login.id })} />
          ))}
        </ul>
      ) : (
        <QueryStatus error={logins.error} />
      )}
      {list.length > 2 && (
        <Form onSubmit={() => end({})}>
          <Button Icon={LogOut}>End all the others</Button>
        </Form>
      )}
    </details>
  );
}
