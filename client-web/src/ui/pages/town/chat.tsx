// The realm's chat, with its news among the lines.

import { useSignal } from "@preact/signals";
import { MessagesSquare, SendHorizontal } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { send } from "../../../net/outbox";
import { broadcasts } from "../../../net/socket";
import type { Broadcast, ChatHistory, ChatLine, Id, State } from "../../../protocol.gen";
import { Button } from "../../kit/controls/button";
import { Form } from "../../kit/controls/form";
import { EmptyState } from "../../kit/displays/empty-state";
import { QueryStatus } from "../../kit/displays/query-status";
import { useSubscription } from "../../kit/hooks/subscription";
import { useCount } from "../../kit/hooks/timers";
import { RefusalNote } from "../../shared/account/refusal-note";
import { TownFrame } from "./frame";
import { Line } from "./line";
import { type LineLimits, measureLine } from "./line-length";
import { ReportDialog } from "./report-dialog";

const MOST_LINES = 200;
/** A mute runs out with no word from the server. */
const MUTE_CHECK_MS = 60_000;
/** The count of characters shows from this share of the limit. */
const NEARLY_FULL = 0.8;

function hear(history: ChatHistory, { line }: Broadcast): ChatHistory {
  return line ? { ...history, lines: [...history.lines, line].slice(-MOST_LINES) } : history;
}

/** The chat's lines, and whether the keeper may speak. */
function useChat() {
  const [refreshCount, askAgain] = useCount();
  const chat = useSubscription({ type: "chat.listen", on: true }, hear, refreshCount);
  const isMuted = chat.answer?.refusal?.code === "muted";
  useEffect(() => broadcasts.listen(({ mute_changed }) => mute_changed && askAgain()), [askAgain]);
  useEffect(() => {
    const timer = isMuted ? setInterval(askAgain, MUTE_CHECK_MS) : undefined;
    return () => clearInterval(timer);
  }, [isMuted, askAgain]);
  return chat;
}

function Speech({ limits, onSaid }: { limits: LineLimits; onSaid: () => void }) {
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
      {troubling.value && (
        <ReportDialog line={troubling.value} onBlocked={hide} onClose={() => question()} />
      )}
    </TownFrame>
  );
}
