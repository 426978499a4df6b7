import { useEffect, useRef, useState } from "preact/hooks";
import { ask } from "../../../net/outbox";
import type { Answers, Query } from "../../../net/requests";
import { broadcasts, connectionStatus } from "../../../net/socket";
import type { Broadcast } from "../../../protocol.gen";
import { isVisible } from "../../../state/visibility";
import type { Asked } from "./query";

/** The queries that broadcasts follow. */
type Subscription = Extract<Query, { type: "contest.watch" | "loft.visit" | "chat.listen" }>;

function endingOf(query: Subscription): Query {
  return query.type === "chat.listen" ? { ...query, on: false } : { type: "watch.stop" };
}

/**
 * The answer to a subscribing query, kept current: `fold` gets every later broadcast, and returns
 * the answer as it is now. It subscribes again after a reconnect or a change of `refreshCount`,
 * and unsubscribes with the component and while the tab is hidden. Only one component at a time may
 * watch a heat or a loft.
 */
export function useSubscription<Q extends Subscription, Answer = Answers[Q["type"]]>(
  query: Q | undefined,
  fold: (answer: NoInfer<Answer>, broadcast: Broadcast) => NoInfer<Answer>,
  refreshCount?: number,
): Asked<Answer> {
  const subject = JSON.stringify(query);
  const canFollow = connectionStatus.value === "live" && isVisible.value;
  const [held, setHeld] = useState<Asked<Answer> & { subject?: string }>({});
  const latestFold = useRef(fold);
  latestFold.current = fold;

  useEffect(() => {
    if (!query || !canFollow) {
      return;
    }
    let answer: Answer | undefined;
    let isWanted = true;

    function hold(next: Answer): void {
      if (isWanted && next !== answer) {
        answer = next;
        setHeld({ subject, answer });
      }
    }

    const stopHearing = broadcasts.listen((broadcast) => {
      if (answer) {
        hold(latestFold.current(answer, broadcast));
      }
    });
    ask(query).then(
      (first) => hold(first as Answer),
      (error: Error) => isWanted && setHeld({ subject, error: error.message }),
    );
    return () => {
      isWanted = false;
      stopHearing();
      if (connectionStatus.peek() === "live") {
        ask(endingOf(query)).catch(console.warn);
      }
    };
  }, [subject, canFollow, refreshCount]);

  return held.subject === subject ? held : {};
}
