// What is known of a neighbour's kit: how strong it was, and which calls it has made.

import type { Call, Roof } from "../../../protocol.gen";
import { CallName } from "../../shared/street/call";
import { CALL_IDS } from "../../text/street";

const MOST_ORDERS = 3;

interface Tally {
  calls: Call[];
  times: number;
}

/** The most frequent first, and among equals the latest. */
function tallied(orders: Call[][]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const calls of orders) {
    tallies.set(calls.join(), { calls, times: (tallies.get(calls.join())?.times ?? 0) + 1 });
  }
  return [...tallies.values()].sort((one, other) => other.times - one.times);
}

/** With `whole`, every order. Otherwise only those that say most. */
export function CallsMade({ roof, whole }: { roof: Roof; whole?: boolean }) {
  const tallies = tallied(roof.recent_calls);
  if (tallies.length === 0) {
    return <p class="soft small inset">None yet.</p>;
  }
  const runnerUpTimes = tallies[1]?.times ?? 1;
  return (
    <ul class="calls-made">
      {tallies.slice(0, whole ? undefined : MOST_ORDERS).map(({ calls, times }) => (
        <li key={calls.join()} class={times > runnerUpTimes ? "tone-warn" : ""}>
          {calls.map((call, pass) => (
            <CallName key={pass} call={call} />
          ))}
          <small>{times > 1 ? `${times} times` : "once"}</small>
        </li>
      ))}
    </ul>
  );
}

export function Strengths({ of }: { of: Record<Call, number> }) {
  return (
    <ul class="strengths" aria-label="Strength of each call">
      {CALL_IDS.map((call) => (
        <li key={call} class="tile">
          <CallName call={call} />
          <b>{of[call]}</b>
        </li>
      ))}
    </ul>
  );
}
