import { useEffect, useRef, useState } from "preact/hooks";
import { ask } from "../../../net/outbox";
import type { Answers, Query } from "../../../net/requests";
import { pause } from "../../../state/delays";
import { game } from "../../../state/game";
import { isVisible } from "../../../state/visibility";

/** The least time between two askings, which keeps quick clicking within the server's rate limit. */
const PAUSE_MS = 120;

export interface Asked<Answer> {
  answer?: Answer;
  error?: string;
  /** The answer is to an earlier query. It may stay in view, but nothing should be done on it. */
  isStale?: boolean;
}

interface Outcome<Q extends Query> extends Asked<Answers[Q["type"]]> {
  /** What was asked, which the query may since have left behind. */
  asked?: Q;
}

function outcomeOf<Q extends Query>(asked: Q): Promise<Outcome<Q>> {
  return ask(asked).then(
    (answer) => ({ asked, answer }),
    (error: Error) => ({ asked, error: error.message }),
  );
}

/**
 * The server's latest answer, asked for again whenever the query or one of the `causes` changes.
 * One asking is in flight at a time; of the changes made meanwhile, only the last is asked about.
 */
export function useLatestAnswer<Q extends Query>(
  query: Q | undefined,
  pauseMs: number,
  causes: unknown[] = [],
): Outcome<Q> {
  const [outcome, setOutcome] = useState<Outcome<Q>>({});
  const queue = useRef<{ next?: Q; running: boolean }>({ running: false }).current;

  async function drain(): Promise<void> {
    queue.running = true;
    while (queue.next) {
      const current = queue.next;
      queue.next = undefined;
      await Promise.all([outcomeOf(current).then(setOutcome), pause(pauseMs)]);
    }
    queue.running = false;
  }

  useEffect(() => {
    queue.next = query;
    if (!queue.running) {
      void drain();
    }
    return () => {
      queue.next = undefined;
    };
  }, [JSON.stringify(query), ...causes]);

  return outcome;
}

/** The same, for what depends on the loft. A hidden tab asks nothing until it is shown. */
export function useQuery<Q extends Query>(
  query: Q | undefined,
  refreshCount?: number,
): Asked<Answers[Q["type"]]> {
  const wanted = isVisible.value ? query : undefined;
  const outcome = useLatestAnswer(wanted, PAUSE_MS, [game.value, refreshCount]);
  const isStale = JSON.stringify(outcome.asked) !== JSON.stringify(query);
  return query ? { ...outcome, isStale } : {};
}
