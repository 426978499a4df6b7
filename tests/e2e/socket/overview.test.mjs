// The figures of the console's overview.

import assert from "node:assert/strict";
import { test } from "node:test";
import { admin, assertSound } from "../support/admin.mjs";
import { loftd } from "../support/program.mjs";
import { restage } from "../support/staging.mjs";
import { newTown } from "../support/town.mjs";

const FOUNDING_COINS = 200;

const sum = (rows, key) => rows.reduce((total, row) => total + row[key], 0);

async function overviewOf(player) {
  return (await player.post("/api/admin", { type: "overview" })).body;
}

test("the totals follow play at once, and outlast a stop and a deletion", async (t) => {
  const town = await newTown(t, 3);
  const { daemon, players } = town;
  admin(daemon, "role", "Odette", "moderator");
  const held = () => daemon.sql("SELECT sum(coins) AS coins FROM lofts")[0].coins;
  const heldAtFirst = held();
  const [odette, piet] = [await players[0].connect(), await players[1].connect()];
  await players[0].connect();
  await piet.play("market.list", { bird: "8", price: 500 });
  await odette.play("market.buy", { bird: "8", price: 500 });
  await odette.play("contest.enter", { contest: "club", bird: "1" });
  await odette.play("contest.withdraw", { bird: "1" });

  const live = await overviewOf(players[0]);
  assert.deepEqual([live.online, live.accounts, live.hours.at(-1).most_online], [2, 3, 2]);
  assert.equal(sum(live.days, "joined"), 3);
  assert.equal(sum(live.days, "active"), daemon.sql("SELECT * FROM admin_visits").length);
  const [{ fee }] = daemon.sql("SELECT fee FROM admin_deals");
  const made = 3 * FOUNDING_COINS + held() - heldAtFirst + fee;
  assert.deepEqual([sum(live.days, "coins_made"), sum(live.days, "coins_sunk")], [made, fee]);

  await daemon.stop();
  admin(daemon, "grant", "Piet", "70");
  admin(daemon, "delete", "Piet");
  await daemon.start();
  const later = await overviewOf(players[0]);
  assert.deepEqual([later.online, later.accounts], [0, 2]);
  assert.equal(Math.max(...later.hours.map((hour) => hour.most_online)), 2);
  for (const days of [later.days, daemon.sql("SELECT * FROM admin_days")]) {
    assert.deepEqual([sum(days, "coins_made"), sum(days, "coins_sunk")], [made + 70, fee]);
    assert.equal(sum(days, "active"), sum(live.days, "active"));
  }
  assertSound(daemon.database);

  await daemon.stop();
  daemon.sql("DELETE FROM hourly_totals");
  assert.match(loftd(["check", "--db", daemon.database]).stderr, /visits against the totals/);
});

test("retention counts only the accounts that have had the whole day", async (t) => {
  const { daemon, players } = await newTown(t, 1);
  admin(daemon, "role", "Odette", "moderator");
  assert.deepEqual((await overviewOf(players[0])).retention, []);

  const cohorts = `
    DELETE FROM cohorts;
    INSERT INTO cohorts (joined_day, days_later, players)
      SELECT unixepoch() / 86400 - column1, column2, column3 FROM (VALUES
        (95, 0, 1000), (95, 1, 1000), (20, 1, 1000),
        (4, 0, 10), (4, 1, 5), (4, 3, 2), (4, 4, 1), (2, 0, 30), (2, 1, 3), (2, 2, 9));`;
  await restage(daemon, cohorts);
  assert.deepEqual((await overviewOf(players[0])).retention, [
    { days_later: 1, accounts: 40, came: 8 },
    { days_later: 2, accounts: 10, came: 0 },
    { days_later: 3, accounts: 10, came: 2 },
  ]);
});
