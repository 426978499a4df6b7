// Lofts that breed and toss. A new loft's birds 1 and 2 are a tame Racing Homer cock and hen.

import { startDaemon } from "./daemon.mjs";
import { newGuest } from "./player.mjs";
import { coinsBecome, restage, timePasses } from "./staging.mjs";

export const HOMERS = { cock: "1", hen: "2" };

/** The realm's first player, with the Trap, 1,000 coins and the same luck in every run. */
export async function newFancier(t, sql = "") {
  const daemon = await startDaemon(t);
  const player = await newGuest(daemon);
  await player.connect();
  const settled = "UPDATE lofts SET has_trap = 1, dice_key = zeroblob(16);";
  await restage(daemon, coinsBecome(1000) + settled + sql);
  return { daemon, player, tab: await player.connect() };
}

/** Gives the player's tab after so many days away, in as many absences as that takes. */
export async function returnAfter(player, days) {
  await restage(player.daemon, timePasses(120 * Math.min(days, 6)));
  const tab = await player.connect();
  return days > 6 ? returnAfter(player, days - 6) : tab;
}

/**
 * SQL that makes birds 1 and 2 the last of so many generations of brother and sister. Gives their
 * new ids, and the inbreeding of their chicks by the recurrence for such a line.
 */
export function lineOfSiblings(generations) {
  const rows = [];
  let [cock, last, beforeLast] = [1001, 0, 0];
  for (let generation = 0; generation < generations; generation++, cock += 2) {
    rows.push(...[2, 3].map((step) => `(${cock + step}, ${cock}, ${cock + 1}, ${last})`));
    [last, beforeLast] = [(1 + 2 * last + beforeLast) / 4, last];
  }
  const sql = `
    INSERT INTO lineage VALUES ${rows.join(", ")};
    UPDATE birds SET id = id + ${cock - 1}, origin = 'bred', sire = ${cock - 2}, dam = ${cock - 1},
      inbreeding = ${beforeLast} WHERE id IN (1, 2);
    UPDATE realm SET last_bird_id = ${cock + 1};`;
  return { sql, pair: { cock: `${cock}`, hen: `${cock + 1}` }, inbreeding: last };
}
