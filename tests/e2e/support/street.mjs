// Keepers on a street, in a town whose clock moves a round at a time.

import { eventually } from "./timeouts.mjs";
import { newTown } from "./town.mjs";

const ROUND_MS = 12 * 3_600_000;

export const roundDueMs = (round) => round * ROUND_MS - ROUND_MS / 2;

export async function readStreet(tab) {
  return (await tab.play("street.read")).result;
}

/** Each keeper has joined in turn, and so has the next roof, and flies their four tame birds. */
export async function newStreet(t, count, sql = "", flags = {}) {
  const town = await newTown(t, count, sql, flags);
  const tabs = await town.connect();
  for (const tab of tabs) {
    await tab.play("street.join");
    await tab.play("street.set_kit", { birds: tab.tameBirds });
  }
  return { town, tabs };
}

/** Restarts the realm as the round falls due, and waits until every street has flown it. */
export async function flyRound(town, round, sql = "") {
  await town.skipTo(roundDueMs(round), sql);
  const waiting = `SELECT 1 FROM streets WHERE round < ${round}`;
  await eventually(`round ${round}`, () => town.daemon.sql(waiting).length === 0);
}
