import { Ellipsis, Megaphone } from "lucide-preact";
import type { ChatLine } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { Note } from "../../kit/displays/note";
import { KeeperLink } from "../../shared/keepers/keeper-link";
import { KeeperBadge } from "./badge";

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
  onQuestion: (line: ChatLine) => void;
}

export function Line({ line, previous, isOwn, onQuestion }: LineProps) {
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
