// What the realm's admins have to say now: a countdown to a restart, an announcement, and the
// message of the day.

import type { Signal } from "@preact/signals";
import { type LucideIcon, Megaphone, Newspaper, TimerReset, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { liveProfile, secondsSinceProfile } from "../../../net/profile";
import type { Announcement } from "../../../protocol.gen";
import { preference } from "../../../state/preferences/storage";
import { Button } from "../../kit/controls/button";
import { Note, type Tone } from "../../kit/displays/note";
import { useClockRedraw } from "../../kit/hooks/timers";
import { counted, timeSpan } from "../../text/wording";
import { Paragraphs } from "./paragraphs";

/** Realms that share a host share its storage too. */
const lastClosed = (name: string) => preference(`${name} ${location.pathname}`, String);

const closedAnnouncement = lastClosed("announcement");
const closedMotd = lastClosed("motd");

interface ClosableProps {
  Icon: LucideIcon;
  tone?: Tone;
  /** For screen readers. */
  what: string;
  /** It stays away for as long as `closed` holds this. */
  mark: string;
  closed?: Signal<string>;
  children: ComponentChildren;
}

function Closable({ Icon, tone, what, mark, closed, children }: ClosableProps) {
  function close(): void {
    (closed as Signal<string>).value = mark;
  }

  if (closed?.value === mark) {
    return null;
  }
  return (
    <Note Icon={Icon} tone={tone}>
      {closed && <Button look="quiet" Icon={X} label={`Close the ${what}`} onPress={close} />}
      {children}
    </Note>
  );
}

function useSecondsLeft({ seconds_left }: Announcement): number {
  useClockRedraw();
  return seconds_left - secondsSinceProfile();
}

function Restart({ restart }: { restart: Announcement }) {
  const left = useSecondsLeft(restart);
  if (left <= 0) {
    return null;
  }
  const due = restart.due_in_seconds - secondsSinceProfile();
  return (
    <Note Icon={TimerReset} tone="warn">
      {due > 0 ? (
        <b>
          The realm restarts in{" "}
          <span class="countdown" role="timer">
            {timeSpan(due)}
          </span>
          .
        </b>
      ) : (
        <b>The realm restarts any moment now.</b>
      )}
      <Paragraphs text={restart.text || "Nothing is lost, and this page reconnects by itself."} />
    </Note>
  );
}

function Message({ message, closable }: { message: Announcement; closable?: boolean }) {
  const left = useSecondsLeft(message);
  const minutes = Math.floor((message.age_seconds + secondsSinceProfile()) / 60);
  if (left <= 0) {
    return null;
  }
  const age =
    minutes < 120 ? counted(minutes, "minute") : counted(Math.floor(minutes / 60), "hour");
  return (
    <Closable
      Icon={Megaphone}
      tone="warn"
      what="announcement"
      mark={`${message.made_at} ${message.text}`}
      closed={closable ? closedAnnouncement : undefined}
    >
      <Paragraphs text={message.text} />
      {minutes > 0 && <small class="soft">{age} ago</small>}
    </Closable>
  );
}

/** Over the game each can be closed, and then stays away until it changes. */
export function RealmNotices({ closable }: { closable?: boolean }) {
  const { restart, announcement, motd } = liveProfile.value;
  return (
    <div class="realm-notices">
      {restart && <Restart restart={restart} />}
      {announcement && <Message message={announcement} closable={closable} />}
      {motd && (
        <Closable
          Icon={Newspaper}
          what="message of the day"
          mark={motd}
          closed={closable ? closedMotd : undefined}
        >
          <Paragraphs text={motd} />
        </Closable>
      )}
    </div>
  );
}
