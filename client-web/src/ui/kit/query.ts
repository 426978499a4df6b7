import { useEffect, useRef, useState } from "preact/hooks";
import { type Answers, ask, type Query } from "../../net/outbox";
import { game } from "../../state/game";
import { isVisible } from "../../state/visibility";

/** The pause between two askings, which keeps quick clicking within the server's rate limit. */
const PAUSE_MS = 120;

export interface Asked<Answer> {
  answer?: Answer;
  error?: string;
}

/**
 * The server's latest answer, asked for again whenever the query, the loft or the `pulse` changes.
 * One asking is in flight at a time; of the changes made meanwhile, only the last is asked about.
 * A hidden tab asks nothing until it is shown.
 */
export function useQuery<Q extends Query>(
  query: Q | undefined,
  pulse?: number,
): Asked<Answers[Q["type"]]> {
  const [asked, setAsked] = useState<Asked<Answers[Q["type"]]>>({});
  const queue = useRef<{ next?: Q; running: boolean }>({ running: false }).current;

  async function drain(): Promise<void> {
    queue.running = true;
    while (queue.next) {
      const current = queue.next;
      queue.next = undefined;
      try {
        setAsked({ answer: await ask(current) });
      } catch (error) {
        setAsked({ error: (error as Error).message });
      }
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    }
    queue.running = false;
  }

  useEffect(() => {
    queue.next = isVisible.value ? query : undefined;
    if (!queue.running) {
      void drain();
    }
    return () => {
      queue.next = undefined;
    };
  }, [JSON.stringify(query), game.value, pulse, isVisible.value]);

  return query ? asked : {};
}
