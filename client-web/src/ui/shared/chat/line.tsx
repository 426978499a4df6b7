import { Ellipsis, Megaphone, Trash2 } from "lucide-preact";
import type { ChatLine } from "../../../protocol.gen";
import { act } from "../../kit/connection/act";
import { Button } from "../../kit/controls/button";
import { Note } from "../../kit/displays/note";
import { KeeperBadge } from "../keepers/badge";
import { KeeperLink } from "../keepers/keeper-link";

/** A keeper's lines this close together stand under one name. */
const SAME_BREATH_SECONDS = 180;

const clockFormat = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const dateFormat = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });

function Time({ at }: { at: number }) {
  const moment = new Date(at * 1000);
  const isToday = moment.toDateString() === new Date().toDateString();
  return (
    <time dateTime={moment.toISOString()}>
      {(isToday ? clockFormat : dateFormat).format(moment)}
    </time>
  );
}

interface LineProps {
  line: ChatLine;
  previous?: ChatLine;
  isOwn: boolean;
  /** It is a note on the player's own loft. */
  isHost: boolean;
  onQuestion: (line: ChatLine) => void;
}

export function Line({ line, previous, isOwn, isHost, onQuestion }: LineProps) {
  const speaker = <KeeperLink id={line.keeper_id} name={line.keeper} />;
  if (line.kind === "news") {
    return (
      <li class="chat-news">
        <Note Icon={Megaphone} tone="warn">
          {speaker} <bdi dir="ltr">{line.text}</bdi> <Time at={line.at} />
        </Note>
      </li>
    );
  }
  const goesOn =
    previous?.kind === "said" &&
    previous.keeper_id === line.keeper_id &&
    line.at - previous.at < SAME_BREATH_SECONDS;
  return (
    <li class={`chat-line ${isOwn ? "own" : ""}`}>
      {!goesOn && (
        <>
          <KeeperBadge id={line.keeper_id} name={line.keeper} />
          <p class="speaker">
            {speaker} <Time at={line.at} />
          </p>
        </>
      )}
      <div class="said">
        <p dir="auto">{line.text}</p>
        {line.channel === "loft" && (isOwn || isHost) && (
          <Button
            look="quiet"
            Icon={Trash2}
            label={isOwn ? "Delete your note" : `Delete the note of ${line.keeper}`}
            onPress={() => act({ type: "chat.delete", line: line.id })}
          />
        )}
        {!isOwn && (
          <Button
            look="quiet"
            Icon={Ellipsis}
            label={`Block or report ${line.keeper}`}
            onPress={() => onQuestion(line)}
          />
        )}
      </div>
    </li>
  );
}
