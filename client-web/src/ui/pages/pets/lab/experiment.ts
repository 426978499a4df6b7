import { useEffect, useState } from "preact/hooks";
import type { Query } from "../../../../net/requests";
import type { Species } from "../../../../protocol.gen";
import { useLatestAnswer } from "../../../kit/hooks/query";

export interface BenchProps {
  species: Species;
  /** It is the part of the Lab on show. */
  isOpen: boolean;
}

/** At most 20 askings a second, of the 30 commands that a player may send. */
const PAUSE_MS = 50;
/** Figures trail a moving slider a little. Only those that stay behind for this long are stale. */
const STALE_MS = 500;

/** Follows a slider as quickly as the server allows. A change in the loft does not run it again. */
export function useExperiment<Q extends Query>(query: Q) {
  const { asked = query, answer, error } = useLatestAnswer(query, PAUSE_MS);
  const isBehind = JSON.stringify(asked) !== JSON.stringify(query);
  const [overdue, setOverdue] = useState<Q>();

  useEffect(() => {
    const timer = isBehind ? setTimeout(() => setOverdue(asked), STALE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isBehind, asked]);

  return { asked, answer, error, isStale: isBehind && overdue === asked };
}
