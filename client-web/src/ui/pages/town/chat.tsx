// The realm's chat, with its news among the lines.

import { useSignal } from "@preact/signals";
import { MessagesSquare, SendHorizontal } from "lucide-preact";
import { useRef } from "preact/hooks";
import { send } from "../../../net/outbox";
import type { ChatHistory, ChatLine, Id, State } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { Form } from "../../kit/controls/form";
import { EmptyState } from "../../kit/displays/empty-state";
import { QueryStatus } from "../../kit/displays/query-status";
import { RefusalNote } from "../../shared/account/refusal-note";
import { counted } from "../../text/wording";
import { useChat } from "./chat-subscription";
import { TownFrame } from "./frame";
import { Line } from "./line";
import { measureLine } from "./line-length";
import { ReportDialog } from "./report-dialog";

/** The count of characters shows from this share of the limit. */
const NEARLY_FULL = 0.8;

function Speech({ limits, onSaid }: { limits: ChatHistory; onSaid: () => void }) {
  const draft = useSignal("");
  const { length, most } = measureLine(draft.value, limits);

  async function say(): Promise<void> {
    const text = draft.value;
    if (text.trim()) {
      await send({ type: "chat.say", text: text.trim() });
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
          aria-label="Say something"
          placeholder="Say something to the realm…"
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

export function Chat({ state }: { state: State }) {
  const { answer, error } = useChat();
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

  const footer = answer?.refusal ? (
    <RefusalNote refusal={answer.refusal} player={state.player} />
  ) : (
    answer && <Speech limits={answer} onSaid={() => log.current?.scrollTo(0, 0)} />
  );
  return (
    <TownFrame state={state} footer={footer}>
      <div ref={log} class="chat">
        {!answer && <QueryStatus error={error} />}
        {answer && lines.length === 0 && (
          <EmptyState Icon={MessagesSquare} title="All quiet in the square">
            <p>
              Every keeper in the realm can read this. Records and rare catches are cried here too.
            </p>
          </EmptyState>
        )}
        {/* It comes with its history, so that only later lines are read out. */}
        {answer && (
          <ul aria-label="Chat" aria-live="polite">
            {lines.map((line, index) => (
              <Line
                key={line.id}
                line={line}
                previous={lines[index - 1]}
                isOwn={line.keeper_id === state.player.id}
                onQuestion={question}
              />
            ))}
          </ul>
        )}
      </div>
      {troubling.value && answer?.lines.some(({ id }) => id === troubling.value?.id) && (
        <ReportDialog line={troubling.value} onBlocked={hide} onClose={() => question()} />
      )}
    </TownFrame>
  );
}
