// An admin's own connection to the file, beside the daemon's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { admin, logged, metricsOf, openShell, sqlOn, tablesOf } from "../support/admin.mjs";
import { startDaemon } from "../support/daemon.mjs";
import { fullRealm, UNFILLED_TABLES } from "../support/full-realm.mjs";
import { newGuest, newTab } from "../support/player.mjs";

const RENAME = "UPDATE birds SET name = 'By hand' WHERE id = 1";
const NAME = "SELECT name FROM birds WHERE id = 1;";

test("the game goes on committing while a long read is open", async (t) => {
  const daemon = await startDaemon(t);
  const tab = await newTab(daemon);
  const shell = openShell(daemon);
  try {
    const before = await shell.ask(`BEGIN; ${NAME}`);
    // Past the 1,000 pages at which SQLite tries to fold its log in.
    let count = 0;
    while (metricsOf(daemon).loftd_wal_bytes < 1200 * 2048) {
      for (let i = 0; i < 150; i++) {
        await tab.play("bird.rename", { bird: "1", name: `Pip ${++count}` });
      }
    }
    assert.deepEqual(daemon.sql(NAME), [{ name: `Pip ${count}` }]);
    assert.equal(await shell.ask(NAME), before);
    assert.equal(await shell.ask(`COMMIT; ${NAME}`), `Pip ${count}`);
  } finally {
    await shell.close();
  }
});

test("a write by hand to any table of a live realm is refused with a message", async (t) => {
  const { daemon, tab } = await fullRealm(t);
  for (const table of tablesOf(daemon).filter((name) => !UNFILLED_TABLES.includes(name))) {
    const [row] = daemon.sql(`SELECT name FROM pragma_table_info('${table}') WHERE cid = 1`);
    for (const write of [
      `REPLACE INTO ${table} SELECT * FROM ${table}`,
      `UPDATE ${table} SET ${row.name} = ${row.name}`,
      `DELETE FROM ${table}`,
    ]) {
      assert.throws(() => sqlOn(daemon.database, write), /realm is live.*loftd admin/, write);
    }
  }
  assert.throws(
    () => sqlOn(daemon.database, "INSERT INTO quarantine VALUES (1, 0, '')"),
    /is live/,
  );
  for (const { name } of daemon.sql("SELECT name FROM pragma_table_info('realm')")) {
    const write = () => sqlOn(daemon.database, `UPDATE realm SET ${name} = ${name}`);
    if (name !== "live") {
      assert.throws(write, /realm is live/, name);
    }
  }
  await tab.play("flock.recall");
});

test("a write by hand to a stopped realm is honoured", async (t) => {
  const daemon = await startDaemon(t);
  const player = await newGuest(daemon);
  await daemon.stop();
  sqlOn(daemon.database, RENAME);
  await daemon.start();
  assert.equal((await player.connect()).state.birds[1].name, "By hand");
});

test("after a crash, `admin status` opens the file to writes by hand", async (t) => {
  const daemon = await startDaemon(t);
  await newTab(daemon);
  await daemon.kill();
  assert.throws(() => sqlOn(daemon.database, RENAME), /`loftd admin status` tidies up/);
  admin(daemon, "status");
  assert.deepEqual(sqlOn(daemon.database, `${RENAME}; ${NAME}`), [{ name: "By hand" }]);
  assert.deepEqual(sqlOn(daemon.database, "SELECT online FROM admin_players"), [{ online: 0 }]);
});

test("a write lock held by hand is waited out, and nothing is answered meanwhile", async (t) => {
  const daemon = await startDaemon(t);
  const tab = await newTab(daemon);
  const shell = openShell(daemon);
  let reply;
  try {
    await shell.ask("BEGIN IMMEDIATE; SELECT 'held';");
    reply = tab.play("bird.rename", { bird: "1", name: "Patience" });
    assert.equal((await logged(daemon, "database_locked")).level, "warning");
    assert.deepEqual(tab.replies, []);
  } finally {
    await shell.close();
  }
  await reply;
  assert.deepEqual(daemon.sql(NAME), [{ name: "Patience" }]);
});
