// The statement of a loft's coins.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fullRealm } from "../support/full-realm.mjs";
import { newTown, PURSE } from "../support/town.mjs";

const read = async (tab, month) => (await tab.play("statement.read", { month })).result;
const sumOf = ({ opening, lines }) => lines.reduce((sum, { amount }) => sum + amount, opening);

test("a statement has the first coins and the feed, and adds up to the purse", async (t) => {
  const { tab } = await fullRealm(t);
  const statement = await read(tab);
  assert.deepEqual(statement.lines[0], { day: 1, reason: "founding", amount: 200 });
  assert.ok(statement.lines.some(({ reason, amount }) => reason === "feed" && amount < 0));
  const { coins } = tab.state.loft;
  assert.deepEqual([statement.opening, sumOf(statement), statement.closing], [0, coins, coins]);
});

test("each month opens with what the last one left, back to the folded days", async (t) => {
  const town = await newTown(
    t,
    1,
    `UPDATE ledger SET id = 0, day = 30, reason = 'opening_balance';
     INSERT INTO ledger (player_id, id, happened_at, day, amount, reason)
       SELECT 1, value, 0, value, -2, 'feed' FROM generate_series(31, 95);
     UPDATE realm SET last_entry_id = 100;
     UPDATE lofts SET day = 95, coins = coins - 130;`,
  );
  const [tab] = await town.connect();
  const months = [await read(tab, 2), await read(tab, 3), await read(tab, 99)];
  assert.deepEqual(
    months.map((each) => [each.first_day, each.last_day, each.opening, each.closing, each.more]),
    [
      [31, 60, PURSE, PURSE - 60, false],
      [61, 90, PURSE - 60, PURSE - 120, true],
      [91, 95, PURSE - 120, PURSE - 130, true],
    ],
  );
  assert.deepEqual(months.map(sumOf), [PURSE - 60, PURSE - 120, PURSE - 130]);
});
