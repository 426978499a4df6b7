import { useEffect } from "preact/hooks";
import { broadcasts } from "../../../net/socket";
import type { Broadcast, ChatHistory, ChatListen } from "../../../protocol.gen";
import { useSubscription } from "../../kit/hooks/subscription";
import { useCount } from "../../kit/hooks/timers";

const MOST_LINES = 200;
/** These refusals run out with no word from the server. */
const PASSING_REFUSALS = ["muted", "too_new"];
const REFUSAL_CHECK_MS = 60_000;
/** Every listener hears of a change at once, so each asks again at a moment of its own. */
const CHANGE_SPREAD_MS = 1500;

/** The town's chat, the street's, or the notes on a keeper's loft. The town's is `{}`. */
export type Room = Pick<ChatListen, "channel" | "keeper">;

function hear(room: Room, history: ChatHistory, { line, unsaid }: Broadcast): ChatHistory {
  if (unsaid) {
    const lines = history.lines.filter(
      ({ id, keeper_id }) => id !== unsaid.line && keeper_id !== unsaid.keeper_id,
    );
    return { ...history, lines };
  }
  const isHere = line && line.channel === room.channel;
  return isHere ? { ...history, lines: [...history.lines, line].slice(-MOST_LINES) } : history;
}

/** Returns what stops it. */
function followChanges(askAgain: () => void): () => void {
  let timer: number | undefined;
  const stop = broadcasts.listen(({ mute_changed, chat_changed }) => {
    if (mute_changed) {
      askAgain();
    } else if (chat_changed) {
      timer ??= window.setTimeout(() => {
        timer = undefined;
        askAgain();
      }, Math.random() * CHANGE_SPREAD_MS);
    }
  });
  return () => {
    stop();
    clearTimeout(timer);
  };
}

/** The chat's lines, and whether the keeper may speak. */
export function useChat(room: Room) {
  const [refreshCount, askAgain] = useCount();
  const chat = useSubscription(
    { type: "chat.listen", on: true, ...room },
    (history, broadcast) => hear(room, history, broadcast),
    refreshCount,
  );
  const isWaiting = PASSING_REFUSALS.includes(chat.answer?.refusal?.code ?? "");
  useEffect(() => followChanges(askAgain), [askAgain]);
  useEffect(() => {
    const timer = isWaiting ? setInterval(askAgain, REFUSAL_CHECK_MS) : undefined;
    return () => clearInterval(timer);
  }, [isWaiting, askAgain]);
  return chat;
}
