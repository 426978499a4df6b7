import assert from "node:assert/strict";
import { test } from "node:test";
import { admin, assertSound } from "../support/admin.mjs";
import { startDaemon } from "../support/daemon.mjs";
import { newGuest } from "../support/player.mjs";
import { restage } from "../support/staging.mjs";

const LOFTS = 41;
/** Lofts tie in threes, so that ties lie across the pages' ends. */
const pointsOf = (id) => 1 + Math.floor(id / 3);

function rowsFor(ids) {
  const above = (id) => ids.filter((other) => pointsOf(other) > pointsOf(id)).length;
  return ids.map((id) => [1 + above(id), id]).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

test("equal points share a rank, across pages, and a deleted loft keeps its own", async (t) => {
  const daemon = await startDaemon(t);
  const players = [];
  while (players.length < LOFTS) {
    players.push(await newGuest(daemon));
  }
  const standings = `
    INSERT INTO standings SELECT 1, 'racing', id, 1 + id / 3, 0 FROM players;
    INSERT INTO standings VALUES (2, 'racing', 1, 500, 9), (1, 'showing', 2, 500, 9);
    INSERT INTO standing_counts SELECT season, board, points, count(*) FROM standings GROUP BY 1, 2, 3;`;
  await restage(daemon, standings);
  const tab = await players[0].connect();
  const read = async (fields) =>
    (await tab.play("leaderboard.read", { board: "racing", ...fields })).result;

  async function assertBoardOf(ids, mores) {
    const pages = [await read(), await read({ page: 1 }), await read({ page: 2 })];
    const rows = pages.flatMap((page) => page.rows.map((row) => [row.rank, Number(row.keeper_id)]));
    assert.deepEqual(rows, rowsFor(ids));
    assert.deepEqual(
      pages.map((page) => page.more),
      mores,
    );
    assert.deepEqual([pages[0].lofts, pages[0].own.rank], [ids.length, ids.length - 1]);
  }
  const ids = players.map((_, index) => index + 1);
  await assertBoardOf(ids, [true, true, false]);
  const before = await read();
  admin(daemon, "delete", before.rows[0].keeper);
  const [{ rank, points, wins }, ...others] = before.rows;
  const former = { rank, points, wins, keeper: "a former keeper" };
  assert.deepEqual(await read(), { ...before, rows: [former, ...others] });

  assert.deepEqual((await read({ season: 2 })).own, { rank: 1, points: 500, wins: 9 });
  const { lofts, own } = await read({ board: "showing" });
  assert.deepEqual([lofts, own], [1, undefined]);
  assertSound(daemon.database);
});
