// A room's lines and the field for a new one: the town's chat, the street's, or a loft's notes.

import { useSignal } from "@preact/signals";
import { SendHorizontal } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { send } from "../../../net/outbox";
import type { ChatHistory, ChatLine, Id, State } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { Form } from "../../kit/controls/form";
import { QueryStatus } from "../../kit/displays/query-status";
import { counted } from "../../text/wording";
import { RefusalNote } from "../account/refusal-note";
import { Line } from "./line";
import { measureLine } from "./line-length";
import { ReportDialog } from "./report-dialog";
import { type Room, useChat } from "./subscription";

/** The count of characters shows from this share of the limit. */
const NEARLY_FULL = 0.8;

export interface RoomWords {
  /** Of the list of lines, and of the field. */
  listLabel: string;
  fieldLabel: string;
  placeholder: string;
  /** In place of the lines, while there are none. */
  empty: ComponentChildren;
}

interface SpeechProps {
  room: Room;
  words: RoomWords;
  limits: ChatHistory;
  onSaid: () => void;
}

function Speech({ room, words, limits, onSaid }: SpeechProps) {
  const draft = useSignal("");
  const { length, most } = measureLine(draft.value, limits);

  async function say(): Promise<void> {
    const text = draft.value;
    if (text.trim()) {
      await send({ type: "chat.say", text: text.trim(), ...room });
      // Whatever was typed meanwhile is the start of the next line.
      draft.value = draft.value.replace(text, "");
      onSaid();
    }
  }

  return (
    <Form onSubmit={say}>
      <div class="speech field">
        <input
          type="text"
          aria-label={words.fieldLabel}
          placeholder={words.placeholder}
          autocomplete="off"
          enterkeyhint="send"
          dir="auto"
          value={draft.value}
          onInput={(event) => {
            draft.value = event.currentTarget.value;
          }}
        />
        {length > NEARLY_FULL * most && (
          <span class={`tag ${length > most ? "tone-bad" : ""}`}>
            {length}/{most}
          </span>
        )}
        <Button look="primary" Icon={SendHorizontal} label="Send" />
      </div>
      {limits.slow_seconds && (
        <p class="soft small">
          Slow mode is on: one line every {counted(limits.slow_seconds, "second")}.
        </p>
      )}
    </Form>
  );
}

/** The two parts of a room, for a sheet to place. */
export function useRoom(room: Room, words: RoomWords, { player }: State) {
  const { answer, error } = useChat(room);
  const troubling = useSignal<ChatLine | undefined>(undefined);
  // The server leaves out blocked keepers' lines, but these had come already.
  const justBlocked = useSignal<Id[]>([]);
  const log = useRef<HTMLDivElement>(null);
  const lines = answer?.lines.filter((line) => !justBlocked.value.includes(line.keeper_id)) ?? [];

  function question(line?: ChatLine): void {
    troubling.value = line;
  }

  function hide(keeper: Id): void {
    justBlocked.value = [...justBlocked.value, keeper];
  }

  const isHost = room.keeper === player.id;
  const field = answer?.refusal ? (
    <RefusalNote refusal={answer.refusal} player={player} />
  ) : (
    answer && (
      <Speech
        room={room}
        words={words}
        limits={answer}
        onSaid={() => log.current?.scrollTo(0, 0)}
      />
    )
  );
  const list = (
    <>
      <div ref={log} class={room.keeper ? "loft-notes" : "chat"}>
        {!answer && <QueryStatus error={error} />}
        {answer && lines.length === 0 && words.empty}
        {/* It comes with its history, so that only later lines are read out. */}
        {answer && (
          <ul aria-label={words.listLabel} aria-live="polite">
            {lines.map((line, index) => (
              <Line
                key={line.id}
                line={line}
                previous={lines[index - 1]}
                isOwn={line.keeper_id === player.id}
                isHost={isHost}
                onQuestion={question}
              />
            ))}
          </ul>
        )}
      </div>
      {troubling.value && answer?.lines.some(({ id }) => id === troubling.value?.id) && (
        <ReportDialog line={troubling.value} onBlocked={hide} onClose={() => question()} />
      )}
    </>
  );
  return { list, field };
}
