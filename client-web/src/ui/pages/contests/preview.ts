// What is next to start. When it does, the one after takes its place.

import { useEffect } from "preact/hooks";
import type { Contest, ContestPreview, DerbyPreview, DerbyRoll } from "../../../protocol.gen";
import { secondsUntilRealm } from "../../../state/clock";
import { gameEvents } from "../../../state/game";
import { type Asked, useQuery } from "../../kit/hooks/query";
import { useRefreshCount } from "../../kit/hooks/timers";

/** How soon another keeper's entry is noticed. */
const REFRESH_MS = 20_000;
const SHORTEST_WAIT_MS = 250;

function useAskingAtStart(answer: { starts_ms: number } | undefined, askAgain: () => void): void {
  useEffect(() => {
    if (!answer) {
      return;
    }
    const waitMs = 1000 * secondsUntilRealm(answer.starts_ms);
    const timer = setTimeout(askAgain, Math.max(waitMs, SHORTEST_WAIT_MS));
    return () => clearTimeout(timer);
  }, [answer]);
}

/** The next race of a division, or the next show. */
export function usePreview(contest: Contest): Asked<ContestPreview> {
  const [refreshCount, askAgain] = useRefreshCount(REFRESH_MS);
  const asked = useQuery({ type: "contest.preview", contest }, refreshCount);
  useAskingAtStart(asked.answer, askAgain);
  return asked;
}

/** An entry is no part of the loft's state, so only its event tells of it. */
export function useDerbyPreview(): Asked<DerbyPreview> {
  const [refreshCount, askAgain] = useRefreshCount(REFRESH_MS);
  const asked = useQuery({ type: "derby.preview" }, refreshCount);
  useEffect(() => gameEvents.listen(({ kind }) => kind === "derby_entered" && askAgain()), []);
  useAskingAtStart(asked.answer, askAgain);
  return asked;
}

/** A Derby is won a moment after the season that follows it has begun. */
export function useLatestDerby(season: number): DerbyRoll["derbies"][number] | undefined {
  const [refreshCount] = useRefreshCount(REFRESH_MS);
  return useQuery({ type: "derby.roll", before: season }, refreshCount).answer?.derbies[0];
}
