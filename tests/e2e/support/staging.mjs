// Puts a realm into a situation by editing its file while the daemon is stopped.

/** Stops the daemon, runs the SQL, and starts it again with any further flags. */
export async function restage(daemon, sql, flags = {}) {
  if (daemon.running) {
    await daemon.stop();
  }
  daemon.sql(sql);
  await daemon.start(flags);
}

/** SQL after which the weather, the contests and every roll are the same in each run. */
export const FIXED_DICE = `
  UPDATE realm SET dice_key = zeroblob(16);
  UPDATE lofts SET dice_key = zeroblob(16);`;

/** SQL that makes the daemon find that this much time has passed. Below 0, its clock is behind. */
export function timePasses(seconds) {
  return `UPDATE realm SET wall_ms = wall_ms - (${seconds * 1000});`;
}

/** SQL that sets the realm's clock. The restart takes none of its time, however slow it is. */
export function clockReads(realmMs) {
  return `UPDATE realm SET clock_ms = ${realmMs}, wall_ms = unixepoch('now', '+1 hour') * 1000;`;
}

/** SQL that gives every loft these coins, through its ledger. */
export function coinsBecome(coins) {
  return `UPDATE ledger SET amount = amount + ${coins} - lofts.coins
            FROM lofts WHERE lofts.player_id = ledger.player_id AND reason = 'founding';
          UPDATE lofts SET coins = ${coins};`;
}

/** SQL that gives the first loft an even number of fees and refunds today, as format 1 let it. */
export function idleEntries(count) {
  return `INSERT INTO ledger (player_id, id, happened_at, day, amount, reason)
            SELECT 1, last_entry_id + value, unixepoch(), day, iif(value % 2, -5, 5),
                   iif(value % 2, 'entry_fee', 'entry_refund')
            FROM realm, lofts, generate_series(1, ${count}) WHERE player_id = 1;
          UPDATE realm SET last_entry_id = last_entry_id + ${count};`;
}

/** SQL that turns the realm's newest bird, which must be at home, into a waiting stray. */
export const NEWEST_BIRD_STRAYS = `
  UPDATE birds SET status = 'stray', origin = 'stray', bond = 0
    WHERE id = (SELECT max(id) FROM birds);
  INSERT INTO strays (player_id, bird, leaves_on_day, frightened)
    SELECT player_id, id, day + 2, 0 FROM birds JOIN lofts USING (player_id)
    WHERE status = 'stray';`;

/** The six founders, and 44 copies of the first: "Bird 7" to "Bird 50", each as fast as its number. */
export const FIFTY_BIRDS = `
  UPDATE lofts SET perches = 50;
  CREATE TEMP TABLE copies AS
    WITH RECURSIVE numbers(n) AS (VALUES (7) UNION ALL SELECT n + 1 FROM numbers WHERE n < 50)
    SELECT birds.*, n FROM birds, numbers WHERE id = 1;
  UPDATE copies SET id = n, name = 'Bird ' || n, ring = 'XX 00 ' || n, speed = n;
  ALTER TABLE copies DROP COLUMN n;
  UPDATE birds SET speed = 1;
  INSERT INTO birds SELECT * FROM copies;`;

/** With these dice, the hawk takes a bird at this day's dusk. The day stands still until a page is open. */
export const HAWK_IS_DUE = `
  UPDATE lofts SET dice_key = zeroblob(16), day = 22, day_ms = 119500;
  UPDATE birds SET status = 'outside', flew_today = 1, speed = 0, navigation = 0 WHERE bond = 100;`;
