// The realm's files are removed or moved from under the daemon.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { assertSound, logged, openShell, sqlOn } from "../support/admin.mjs";
import { startDaemon } from "../support/daemon.mjs";
import { newGuest } from "../support/player.mjs";
import { outputOf } from "../support/program.mjs";
import { withTimeout } from "../support/timeouts.mjs";

const nameIn = (file) => sqlOn(file, "SELECT name FROM birds WHERE id = 1")[0].name;

async function stage(t) {
  const daemon = await startDaemon(t);
  const player = await newGuest(daemon);
  const tab = await player.connect();
  await tab.play("bird.rename", { bird: "1", name: "Kept" });
  return { daemon, player, tab };
}

async function stopsFor(daemon, file) {
  assert.equal(await withTimeout("loftd to stop", daemon.exited), 1);
  const { level, cause, saved_in } = await logged(daemon, "stopping");
  assert.deepEqual(
    [level, cause],
    ["error", `${file} was removed, moved or replaced while in use`],
  );
  return saved_in;
}

const LOSSES = {
  removed: (file) => rmSync(file),
  moved: (file) => renameSync(file, `${file}.old`),
  "removed with its folder": (file) => rmSync(path.dirname(file), { recursive: true }),
};

for (const [how, lose] of Object.entries(LOSSES)) {
  test(`a database that is ${how} is rescued, and no empty realm takes its place`, async (t) => {
    const { daemon, player, tab } = await stage(t);
    await tab.close();
    lose(daemon.database);
    const rescued = await stopsFor(daemon, daemon.database);
    assertSound(rescued);

    await assert.rejects(daemon.start(), /shows that a realm was here.*--new-realm/);
    assert.ok(!existsSync(daemon.database));
    outputOf(["restore", "--db", daemon.database, rescued]);
    await daemon.start();
    assert.equal((await player.connect()).state.birds[1].name, "Kept");
  });
}

test("no command is acknowledged once the file has moved, and the moved file is whole", async (t) => {
  const { daemon, tab } = await stage(t);
  daemon.process.kill("SIGSTOP");
  renameSync(daemon.database, `${daemon.database}.old`);
  const reply = tab.send("bird.rename", { bird: "2", name: "Unheard" });
  daemon.process.kill("SIGCONT");
  await assert.rejects(reply, /closed with 1006/);
  await stopsFor(daemon, daemon.database);
  assert.equal(nameIn(`${daemon.database}.old`), "Kept");
});

for (const suffix of ["-wal", "-shm"]) {
  test(`without its ${suffix} file, the realm is saved into its database`, async (t) => {
    const { daemon, player } = await stage(t);
    rmSync(daemon.database + suffix);
    assert.equal(await stopsFor(daemon, daemon.database + suffix), daemon.database);
    await daemon.start();
    assert.equal((await player.connect()).state.birds[1].name, "Kept");
  });
}

test("a lost log that a reader keeps from being checkpointed is rescued too", async (t) => {
  const { daemon, tab } = await stage(t);
  const shell = openShell(daemon);
  try {
    await shell.ask("BEGIN; SELECT count(*) FROM birds;");
    await tab.play("bird.rename", { bird: "1", name: "Later" });
    rmSync(`${daemon.database}-wal`);
    assert.equal(nameIn(await stopsFor(daemon, `${daemon.database}-wal`)), "Later");
  } finally {
    await shell.close();
  }
});

test("a new realm is made beside an old one's log or backups only if that is asked for", async (t) => {
  const daemon = await startDaemon(t);
  await newGuest(daemon);
  await daemon.kill();
  writeFileSync(daemon.database, "");
  await assert.rejects(daemon.start(), /realm\.db-wal shows that a realm was here/);

  rmSync(daemon.database);
  rmSync(`${daemon.database}-wal`);
  mkdirSync(`${daemon.database}.backups`);
  const refusal = /realm\.db\.backups shows that a realm was here/;
  await assert.rejects(daemon.start(), refusal);
  await assert.rejects(daemon.start({}, ["env", "LOFTD_NEW_REALM=0"]), refusal);
  await assert.rejects(daemon.start({}, ["env", "LOFTD_NEW_REALM=maybe"]), /needs 1 or 0/);
  await daemon.start({}, ["env", "LOFTD_NEW_REALM=1"]);
  assert.deepEqual(daemon.sql("SELECT * FROM players"), []);
});
