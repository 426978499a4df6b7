import { useEffect, useReducer } from "preact/hooks";
import type { Contest, ContestPreview } from "../../protocol.gen";
import { secondsUntilRealm } from "../../state/clock";
import { type Asked, useQuery } from "../kit/query";

/** How soon a heat that another keeper has opened is noticed. */
const LONGEST_WAIT_SECONDS = 20;
const SHORTEST_WAIT_SECONDS = 0.25;

/** The next race of a division, or the next show. When one starts, the one after takes its place. */
export function usePreview(contest: Contest): Asked<ContestPreview> {
  const [round, askAgain] = useReducer<number, void>((count) => count + 1, 0);
  const asked = useQuery({ type: "contest.preview", contest }, round);
  const startsMs = asked.answer?.starts_ms ?? Number.POSITIVE_INFINITY;

  useEffect(() => {
    const seconds = Math.min(secondsUntilRealm(startsMs), LONGEST_WAIT_SECONDS);
    const timer = setTimeout(askAgain, 1000 * Math.max(seconds, SHORTEST_WAIT_SECONDS));
    return () => clearTimeout(timer);
  }, [startsMs, round]);

  return asked;
}
