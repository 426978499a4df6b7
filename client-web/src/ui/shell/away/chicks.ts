// Which chicks hatched unseen, and what is worth saying of each.

import type { GameEvent, State } from "../../../protocol.gen";
import { birdsOf, type OwnBird } from "../../shared/birds/roster";
import { STATS } from "../../text/stats-and-roles";

/** Those of an absence follow from the state alone, so they are hidden before any answer comes. */
export function unseenChicks(state: State, events: GameEvent[]): OwnBird[] {
  const leftOnDay = state.away?.left_on_day ?? Number.POSITIVE_INFINITY;
  const hatched = events.flatMap((event) => (event.kind === "hatched" ? event.bird : []));
  return birdsOf(state).filter(
    ({ id, origin, hatched_on_day }) =>
      hatched.includes(id) || (origin === "bred" && hatched_on_day > leftOnDay),
  );
}

/** Empty unless both parents are in the loft. */
export function parentsOf({ sire, dam }: OwnBird, state: State): OwnBird[] {
  const parents = [sire, dam].flatMap((id) => birdsOf(state).find((bird) => bird.id === id) ?? []);
  return parents.length === 2 ? parents : [];
}

/** The stats in which its potential is above both parents'. */
export function gainsOnParents(chick: OwnBird, parents: OwnBird[]): string[] {
  const stats = parents.length > 0 ? STATS.map(({ stat }) => stat) : [];
  return stats.filter((stat) =>
    parents.every((parent) => chick[`${stat}_potential`] > parent[`${stat}_potential`]),
  );
}
