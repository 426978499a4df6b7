// A busy realm's tables trail the game. Here a realm counts as busy from its second player.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { admin, assertSound, logged, metricsOf, sqlOn } from "../support/admin.mjs";
import { LOFTD, scratchFolder, startDaemon } from "../support/daemon.mjs";
import { assertSetAside, newPlayer } from "../support/player.mjs";
import { loftd, outputOf } from "../support/program.mjs";
import { newStaff } from "../support/staff.mjs";
import { eventually } from "../support/timeouts.mjs";

const PAGE = { client: "page" };
const NAME_OF_BIRD = "SELECT name FROM admin_birds WHERE id = 1";

// The first lofts' turn for write-back has just passed when deferring begins, and comes again in
// 50 seconds.
async function busyRealm(t) {
  const daemon = await startDaemon(t, { "defer-writes-from": 2, "market-from-day": 0 });
  const players = [await newPlayer(daemon, "Odette"), await newPlayer(daemon, "Piet")];
  const tabs = [await players[0].connect(PAGE), await players[1].connect(PAGE)];
  await tabs[0].play("bird.rename", { bird: "1", name: "Pebble" });
  return { daemon, players, tabs };
}

const lagOf = (daemon) => daemon.sql("SELECT seconds FROM admin_lag")[0].seconds;

test("the views say that they trail, until they are synced", async (t) => {
  const { daemon } = await busyRealm(t);
  assert.notEqual(daemon.sql(NAME_OF_BIRD)[0].name, "Pebble");
  assert.ok(lagOf(daemon) > 0);
  assert.equal(metricsOf(daemon).loftd_lofts_pending, 2);

  admin(daemon, "sync");
  assert.deepEqual(daemon.sql(NAME_OF_BIRD), [{ name: "Pebble" }]);
  assert.equal(lagOf(daemon), 0);
});

test("the views catch up by themselves once fewer are online, and then stay current", async (t) => {
  const { daemon, tabs } = await busyRealm(t);
  await tabs[1].close();
  await eventually("the views to be current", () => lagOf(daemon) === 0);
  assert.deepEqual(daemon.sql(NAME_OF_BIRD), [{ name: "Pebble" }]);
  await tabs[0].play("bird.rename", { bird: "1", name: "Flint" });
  assert.deepEqual(daemon.sql(NAME_OF_BIRD), [{ name: "Flint" }]);
});

test("players, backups, exports, the check and a stopped realm are exact", async (t) => {
  const { daemon, players, tabs } = await busyRealm(t);
  const backup = path.join(scratchFolder(t), "backup.db");
  outputOf(["backup", "--db", daemon.database, backup]);
  assert.deepEqual(sqlOn(backup, NAME_OF_BIRD), [{ name: "Pebble" }]);
  assert.deepEqual(sqlOn(backup, "SELECT id FROM pending_writes"), []);
  assertSound(daemon.database);
  assert.ok(lagOf(daemon) > 0);

  assert.equal((await players[0].post("/api/export")).body.birds[1].name, "Pebble");
  await tabs[0].play("bird.rename", { bird: "1", name: "Flint" });
  assert.equal(JSON.parse(admin(daemon, "export", "Odette")).birds[1].name, "Flint");

  await tabs[0].play("shop.buy", { item: "trap" });
  const { entries } = (await tabs[0].play("journal.read")).result;
  assert.ok(entries.some(({ event }) => event.kind === "bought"));

  await tabs[0].play("bird.rename", { bird: "1", name: "Slate" });
  await daemon.stop();
  assert.deepEqual(daemon.sql(NAME_OF_BIRD), [{ name: "Slate" }]);
  assert.equal(lagOf(daemon), 0);
});

test("a scheduled backup and a piped one are exact", async (t) => {
  const { daemon } = await busyRealm(t);
  const piped = path.join(scratchFolder(t), "piped.db");
  writeFileSync(piped, execFileSync(LOFTD, ["backup", "--db", daemon.database, "-"]));
  admin(daemon, "backup");
  const { file: scheduled } = await logged(daemon, "backup");
  for (const backup of [piped, scheduled]) {
    assert.deepEqual(sqlOn(backup, NAME_OF_BIRD), [{ name: "Pebble" }]);
  }
  assert.notEqual(daemon.sql(NAME_OF_BIRD)[0].name, "Pebble");
});

test("the console is exact, and its acts outlast a crash", async (t) => {
  const { daemon, players, tabs } = await busyRealm(t);
  const ada = await newStaff(daemon, "Ada", "admin");
  const online = async () =>
    (await ada.run("players", { filter: "online" })).rows.map(({ name }) => name);
  const tab = await ada.connect();
  assert.deepEqual(await online(), ["Ada", "Piet", "Odette"]);
  await tab.close();
  await eventually("Ada to leave", () => metricsOf(daemon).loftd_players_online === 2);
  assert.deepEqual(await online(), ["Piet", "Odette"]);

  await tabs[0].play("bird.rename", { bird: "1", name: "Flint" });
  assert.equal((await ada.run("player", { player: "1" })).birds[0].name, "Flint");
  await tabs[0].play("shop.buy", { item: "trap" });
  const { coins, day } = tabs[0].state.loft;
  const [listed] = (await ada.run("players", { filter: "all", name: "Odette" })).rows;
  assert.deepEqual([listed.online, listed.coins, listed.day], [true, coins, day]);
  assert.deepEqual(daemon.sql("SELECT coins FROM lofts WHERE player_id = 1"), [{ coins: 200 }]);
  const [newest] = (await ada.run("player-ledger", { player: "1" })).rows;
  assert.equal(newest.amount, coins - 200);

  await tabs[0].play("bird.rename", { bird: "1", name: "Rude" });
  await ada.run("rename-bird", { bird: "1", new_name: "Slate" });
  await ada.run("grant", { player: "1", coins: 7 });
  await tabs[1].play("bird.rename", { bird: "7", name: "Gone" });
  await ada.run("delete", { player: "2" });
  await daemon.kill();
  await daemon.start();
  const { state } = await players[0].connect();
  assert.deepEqual([state.birds[1].name, state.loft.coins], ["Slate", 207 + newest.amount]);
  assertSound(daemon.database);
});

test("the tables show a deal on both sides at once", async (t) => {
  const { daemon, tabs } = await busyRealm(t);
  await tabs[0].play("market.list", { bird: "1", price: 20 });
  await tabs[1].play("market.buy", { bird: "1", price: 20 });
  await tabs[0].settle();
  assert.deepEqual(daemon.sql("SELECT owner, name FROM admin_birds WHERE id = 1"), [
    { owner: "Piet", name: "Pebble" },
  ]);
  assert.deepEqual(
    daemon.sql("SELECT coins FROM admin_players ORDER BY name").map(({ coins }) => coins),
    tabs.map(({ state }) => state.loft.coins),
  );
});

test("a killed realm refuses edits by hand until `admin status` has recovered it", async (t) => {
  const { daemon, players } = await busyRealm(t);
  await daemon.kill();
  const edit = "UPDATE birds SET bond = 7 WHERE id = 1";
  assertSound(daemon.database);
  assert.throws(() => sqlOn(daemon.database, edit), /loftd admin status/);

  admin(daemon, "status");
  sqlOn(daemon.database, edit);
  await daemon.start();
  const { state, snapshot } = await players[0].connect(PAGE);
  assert.deepEqual([state.birds[1].name, state.birds[1].bond, snapshot.last_id], ["Pebble", 7, 1]);
});

test("a loft that cannot take its pending writes keeps them, and holds nobody up", async (t) => {
  const { daemon, players, tabs } = await busyRealm(t);
  await tabs[1].play("bird.rename", { bird: "7", name: "Flint" });
  await daemon.kill();
  daemon.sql("UPDATE birds SET id = 999 WHERE id = 1");
  assert.match(loftd(["check", "--db", daemon.database]).stderr, /player 1: unwritten_lofts/);

  await daemon.start();
  await assertSetAside(players[0]);
  assert.match(daemon.stderr, /event=loft_set_aside player=1 cause="unwritten_lofts/);
  assert.equal((await players[1].connect()).state.birds[7].name, "Flint");

  await daemon.stop();
  daemon.sql("UPDATE birds SET id = 1 WHERE id = 999");
  await daemon.start();
  assert.equal((await players[0].connect()).state.birds[1].name, "Pebble");
  assertSound(daemon.database);
});

test("a damaged log is refused, and left as it is", async (t) => {
  const { daemon } = await busyRealm(t);
  await daemon.kill();
  daemon.sql("UPDATE pending_writes SET writes = substr(writes, 1, length(writes) - 1)");
  await assert.rejects(daemon.start(), /log of pending writes is damaged/);
  assert.ok(lagOf(daemon) > 0);
});
