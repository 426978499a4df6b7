// What a banned player sees in place of the game.

import { Ban as BanIcon } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { type Ban, checkLogin } from "../../../net/session";
import { Note } from "../../kit/displays/note";
import { useRefreshCount } from "../../kit/hooks/timers";
import { covering } from "../../kit/panels/covered-area";
import { LogOutButton } from "../../shared/account/log-out";
import { OwnDataButtons } from "../../shared/account/own-data";
import { AboutDialog, AboutLinks } from "../../shared/realm/about";
import { dateAndTime } from "../../text/wording";
import { RealmHeading } from "./identity";

/** Between looks at whether the ban has ended. */
const RECHECK_MS = 30_000;

export function Banned({ ban: { player, reason, until } }: { ban: Ban }) {
  const [looks] = useRefreshCount(RECHECK_MS);
  useEffect(() => {
    if (looks > 0) {
      void checkLogin();
    }
  }, [looks]);

  return (
    <div class="lobby">
      <main ref={covering} class="welcome banned">
        <span class="emblem" />
        <RealmHeading />
        <div role="status" class="session-end">
          <Note Icon={BanIcon} tone="warn">
            <p>
              This account is banned{until ? ` until ${dateAndTime(until)}` : ", with no end set"}.
            </p>
            <p>
              The reason: <bdi>{reason}</bdi>
            </p>
          </Note>
        </div>
        <p class="soft small">
          You can still download or delete what the realm keeps of{" "}
          <bdi class="name">{player.name}</bdi>.
        </p>
        <OwnDataButtons player={player} />
        <LogOutButton player={player} />
        <AboutLinks />
      </main>
      <AboutDialog />
    </div>
  );
}
