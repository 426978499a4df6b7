import { useEffect } from "preact/hooks";
import type { Contest, ContestPreview } from "../../../protocol.gen";
import { secondsUntilRealm } from "../../../state/clock";
import { type Asked, useQuery } from "../../kit/hooks/query";
import { useRefreshCount } from "../../kit/hooks/timers";

/** How soon a heat that another keeper has opened is noticed. */
const REFRESH_MS = 20_000;
const SHORTEST_WAIT_MS = 250;

/** The next race of a division, or the next show. When one starts, the one after takes its place. */
export function usePreview(contest: Contest): Asked<ContestPreview> {
  const [refreshCount, askAgain] = useRefreshCount(REFRESH_MS);
  const asked = useQuery({ type: "contest.preview", contest }, refreshCount);

  useEffect(() => {
    if (!asked.answer) {
      return;
    }
    const waitMs = 1000 * secondsUntilRealm(asked.answer.starts_ms);
    const timer = setTimeout(askAgain, Math.max(waitMs, SHORTEST_WAIT_MS));
    return () => clearTimeout(timer);
  }, [asked.answer]);

  return asked;
}
