import { useLayoutEffect, useState } from "preact/hooks";
import type { Broadcast, Id, LoftVisit, PublicLoft } from "../../../protocol.gen";
import { merged } from "../../../state/game";
import { shownEvents, visited } from "../../../state/visit";
import type { Asked } from "../../kit/hooks/query";
import { useSubscription } from "../../kit/hooks/subscription";
import { NO_KEEPER } from "../../route/address";

function show(visit: LoftVisit | undefined): void {
  visited.value = visit && { ...visit, heardAt: performance.now() };
}

function follow(visit: LoftVisit, { visit: news }: Broadcast): LoftVisit {
  if (news?.keeper !== visit.state.keeper.id) {
    return visit;
  }
  const state = merged(visit.state, news.patch ?? {}) as PublicLoft;
  const now = { state, day_ms: news.day_ms };
  // The scene acts out events on the loft as it is after them.
  show(now);
  for (const event of news.events ?? []) {
    shownEvents.tell(event);
  }
  return now;
}

/** Keeps the keeper's loft current, and on the rooftop, for as long as the component is shown. */
export function useVisit(keeper: Id): Asked<LoftVisit> {
  const [gone, setGone] = useState<Id>();
  const isThere = keeper !== gone && keeper !== NO_KEEPER;
  const query = isThere ? ({ type: "loft.visit", keeper } as const) : undefined;
  const asked = useSubscription(query, (visit, broadcast) => {
    if (broadcast.visit?.gone) {
      setGone(broadcast.visit.keeper);
    }
    return follow(visit, broadcast);
  });
  useLayoutEffect(() => show(asked.answer), [asked.answer]);
  useLayoutEffect(() => () => show(undefined), []);
  if (keeper === NO_KEEPER) {
    return {
      error: "That link leads to no loft. Ask for it again, or look under Keepers in the Town.",
    };
  }
  return query ? asked : { error: "This keeper has left the realm, and the loft is gone." };
}
