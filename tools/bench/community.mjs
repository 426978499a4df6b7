// SQL that gives bench-populate's realm the records of a busy year, for the console to read. It
// keeps none of the invariants that only `loftd check` needs.

import { idleEntries } from "../../tests/e2e/support/staging.mjs";

/** The one whose page is the heaviest: the most ledger rows, deals, reports, lines and addresses. */
export const NOTORIOUS = 1;

const DAYS = 365;
const DEALS = 200_000;
const AUDIT_ROWS = 200_000;
const REPORTS = 10_000;
const ACCOUNTS = "(SELECT max(id) FROM players)";
const ANYONE = `(1 + abs(random()) % ${ACCOUNTS})`;

/** The time of the row `value` of so many, which are spread over the last days. */
const spread = (count, days) => `unixepoch() - (${count} - value) * ${days * 86400} / ${count}`;

const ACCOUNT_STATES = `
  UPDATE players SET created_at = unixepoch() - (${ACCOUNTS} - id) * ${DAYS * 86400} / ${ACCOUNTS};
  UPDATE players SET name = 'Guest-' || id, name_key = NULL, password_hash = NULL
    WHERE id > 100 AND id % 10 IN (3, 6, 9);
  DELETE FROM name_keys WHERE player_id IN (SELECT id FROM players WHERE name_key IS NULL);
  UPDATE players SET banned_for = 'Spam' WHERE id > 100 AND id % 50 = 7;
  UPDATE players SET muted_until = unixepoch() + iif(id % 1000 = 8, 86400, -86400) WHERE id % 50 = 8;
  UPDATE players SET role = 'moderator' WHERE id % 5000 = 0;`;

/** One in twenty keeps coming on two days in three. The others come ever more seldom. */
const VISITS = `
  DELETE FROM visits; DELETE FROM cohorts; DELETE FROM hourly_totals;
  INSERT INTO visits SELECT id, created_at / 86400 + value FROM players, generate_series(0, iif(id % 20, 30, ${DAYS}))
    WHERE created_at / 86400 + value <= unixepoch() / 86400
      AND (value = 0 OR abs(random()) % 1000 < iif(id % 20, 400 / value, 667));
  INSERT INTO cohorts SELECT utc_day - created_at / 86400 AS later, created_at / 86400 AS joined, count(*)
    FROM visits JOIN players ON id = player_id WHERE later <= 30 GROUP BY later, joined;
  INSERT INTO hourly_totals
    SELECT utc_day * 24 + value, active * (14 - abs(value - 12)) / 60 + abs(random()) % 40, active / 24,
      active * 30 + abs(random()) % 90000, active * 26 + abs(random()) % 60000
    FROM (SELECT utc_day, count(*) AS active FROM visits GROUP BY utc_day), generate_series(0, 23)
    WHERE utc_day * 24 + value <= unixepoch() / 3600;`;

/** Whoever came lately has two of their own, and one of 32 that a carrier shares out. */
const ADDRESSES = `
  REPLACE INTO addresses
    SELECT player_id, iif(value, random(), player_id / 20 % 32), last_day * 86400, 0
    FROM (SELECT player_id, max(utc_day) AS last_day FROM visits GROUP BY player_id), generate_series(0, 2)
    WHERE last_day > unixepoch() / 86400 - 29 AND player_id <> ${NOTORIOUS};
  REPLACE INTO addresses SELECT ${NOTORIOUS}, value, unixepoch(), 0 FROM generate_series(0, 31);`;

const TRADE = `
  ${idleEntries(100_000)}
  INSERT INTO deals (happened_at, kind, bird, breed, seller_id, buyer_id, price, fee)
    SELECT ${spread(DEALS, 90)}, 'sale', value, 'racing_homer', iif(value % 20 = 0, ${NOTORIOUS}, ${ANYONE}),
      iif(value % 20 = 1, ${NOTORIOUS}, ${ANYONE}), 100, 5 FROM generate_series(1, ${DEALS});`;

const MODERATION = `
  INSERT INTO chat (happened_at, kind, player_id, text)
    SELECT ${spread(1000, 1)}, 'said', iif(value % 4, ${ANYONE}, ${NOTORIOUS}), hex(randomblob(60))
    FROM generate_series(1, 1000);
  INSERT INTO reports (happened_at, reporter_id, line, player_id, text, reason, handled_at, handled_by, outcome)
    SELECT ${spread(REPORTS, DAYS)}, ${ANYONE}, value, iif(value % 5, ${ANYONE}, ${NOTORIOUS}),
      hex(randomblob(60)), 'Spam', unixepoch(), 'keeper 5000', 'mute' FROM generate_series(1, ${REPORTS});
  UPDATE reports SET handled_at = NULL, handled_by = NULL, outcome = NULL WHERE id > ${REPORTS} - 2000;
  INSERT INTO audit (happened_at, admin, action, player_id, player, detail)
    SELECT ${spread(AUDIT_ROWS, DAYS)}, 'keeper ' || ((1 + value % 20) * 5000), iif(value % 3, 'mute', 'ban'),
      iif(value % 100, ${ANYONE}, ${NOTORIOUS}), 'A keeper', 'Spam' FROM generate_series(1, ${AUDIT_ROWS});
  INSERT INTO removed_names (name, loose_key, skeleton, skeleton_lower, skeleton_upper)
    SELECT value, value, value, value, value FROM generate_series(1000001, 1002000);
  INSERT INTO address_bans (hash, player_id, banned_by, ends_at)
    SELECT random(), ${ANYONE}, 'keeper 5000', unixepoch('now', '+1 day') FROM generate_series(1, 500);
  INSERT INTO invitations (code_hash, created_at, expires_at, uses, note)
    SELECT randomblob(32), ${spread(2000, 90)}, ${spread(2000, 90)} + 7 * 86400, 5, 'For a friend'
    FROM generate_series(1, 2000);`;

export const BUSY_YEAR = `BEGIN; ${ACCOUNT_STATES} ${VISITS} ${ADDRESSES} ${TRADE} ${MODERATION} COMMIT;`;
