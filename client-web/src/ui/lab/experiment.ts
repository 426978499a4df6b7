// Puts the Lab's questions to the server, as quickly as a slider moves but no quicker than it allows.

import { useEffect, useRef, useState } from "preact/hooks";
import { type Answers, ask, type Query } from "../../net/outbox";

/** At most 20 askings a second, of the 30 commands that a player may send. */
const PAUSE_MS = 50;

interface Outcome<Q extends Query> {
  /** What was asked, which the sliders may since have left behind. */
  asked: Q;
  answer?: Answers[Q["type"]];
  error?: string;
}

/**
 * The latest outcome. The next asking waits for it, and takes the query as it is by then. Unlike the
 * loft's queries, an experiment is not run again when the loft changes.
 */
export function useExperiment<Q extends Query>(query: Q): Outcome<Q> {
  const [outcome, setOutcome] = useState<Outcome<Q>>();
  const lastAskedAt = useRef(-PAUSE_MS);
  const latest = useRef(query);
  latest.current = query;
  const isStale = JSON.stringify(query) !== JSON.stringify(outcome?.asked);
  const inFlight = useRef(false);

  async function run(): Promise<void> {
    inFlight.current = true;
    const wait = lastAskedAt.current + PAUSE_MS - performance.now();
    await new Promise((resume) => setTimeout(resume, wait));
    lastAskedAt.current = performance.now();
    const asked = latest.current;
    const result = await ask(asked).then(
      (answer) => ({ answer }),
      (error: Error) => ({ error: error.message }),
    );
    inFlight.current = false;
    setOutcome({ asked, ...result });
  }

  useEffect(() => {
    if (isStale && !inFlight.current) {
      void run();
    }
  }, [isStale, outcome]);

  return outcome ?? { asked: query };
}
