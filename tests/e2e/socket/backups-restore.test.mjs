import assert from "node:assert/strict";
import {
  lstatSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { assertSound, sqlOn } from "../support/admin.mjs";
import { scratchFolder, startDaemon } from "../support/daemon.mjs";
import { withDamaged } from "../support/damage.mjs";
import { newGuest } from "../support/player.mjs";
import { assertFails, outputOf } from "../support/program.mjs";

/** A live realm whose bird 1 is "After", and its backup, in which that bird is "Before". */
async function stage(t) {
  const daemon = await startDaemon(t);
  const player = await newGuest(daemon);
  const tab = await player.connect();
  await tab.play("bird.rename", { bird: "1", name: "Before" });
  const backup = path.join(scratchFolder(t), "backup.db");
  outputOf(["backup", "--db", daemon.database, backup]);
  await tab.play("bird.rename", { bird: "1", name: "After" });
  return { daemon, player, backup, args: ["restore", "--db", daemon.database, backup] };
}

const nameIn = (file) => sqlOn(file, "SELECT name FROM birds WHERE id = 1")[0].name;
const filesBeside = (file) => readdirSync(path.dirname(file));

test("a restore over a killed realm ignores its log, keeps it aside, and can be played", async (t) => {
  const { daemon, player, backup, args } = await stage(t);
  const latecomer = await newGuest(daemon);
  await daemon.kill();
  assert.ok(statSync(`${daemon.database}-wal`).size > 0);
  const bytes = readFileSync(backup);

  const [, aside] = /is kept as (.*)\.\n$/.exec(outputOf(args));
  assert.deepEqual(readFileSync(backup), bytes);
  assert.equal(statSync(daemon.database).mode & 0o777, 0o600);
  assert.equal(nameIn(aside), "After");

  await daemon.start();
  assert.equal(await latecomer.identity(), undefined);
  const tab = await player.connect();
  assert.equal(tab.state.birds[1].name, "Before");
  await tab.play("bird.rename", { bird: "1", name: "Again" });
  await daemon.kill();
  await daemon.start();
  assert.equal((await player.connect()).state.birds[1].name, "Again");
  assertSound(daemon.database);
});

test("a restore brings back a realm of which only the log is left", async (t) => {
  const { daemon, args } = await stage(t);
  await daemon.kill();
  rmSync(daemon.database);
  outputOf(args);
  assert.equal(nameIn(daemon.database), "Before");
});

test("a restore through a link replaces the file that it leads to", async (t) => {
  const { daemon, backup } = await stage(t);
  await daemon.kill();
  const link = path.join(path.dirname(backup), "link.db");
  symlinkSync(daemon.database, link);
  outputOf(["restore", "--db", link, backup]);
  assert.ok(lstatSync(link).isSymbolicLink());
  assert.equal(nameIn(daemon.database), "Before");
});

test("a restore is refused while the realm is live", async (t) => {
  const { daemon, player, args } = await stage(t);
  const before = filesBeside(daemon.database);
  assertFails(args, /another loftd is using it/);
  assert.deepEqual(filesBeside(daemon.database), before);
  assert.equal((await player.connect()).state.birds[1].name, "After");
});

test("a backup that is damaged, newer, foreign or missing replaces nothing", async (t) => {
  const { daemon, backup, args } = await stage(t);
  await daemon.stop();
  const realm = readFileSync(daemon.database);
  const whole = readFileSync(backup);
  const spoilings = [
    [() => writeFileSync(backup, withDamaged(backup, "birds")), /damaged/],
    [() => writeFileSync(backup, whole.subarray(0, whole.length / 2)), /damaged|malformed/],
    [() => sqlOn(backup, "PRAGMA user_version = 99"), /use a newer loftd/],
    [() => sqlOn(backup, "PRAGMA application_id = 1"), /another program's/],
    [() => writeFileSync(backup, ""), /it is empty/],
    [() => rmSync(backup), /No such file/],
  ];
  for (const [spoil, cause] of spoilings) {
    writeFileSync(backup, whole);
    spoil();
    assertFails(args, new RegExp(`cannot read \\S+backup\\.db: .*(${cause.source})`));
    assert.deepEqual(filesBeside(daemon.database), ["realm.db"]);
    assert.deepEqual(readFileSync(daemon.database), realm);
  }
});

test("a backup of another realm replaces one that has players only by force", async (t) => {
  const { backup } = await stage(t);
  const other = await startDaemon(t);
  await other.stop();
  const args = ["restore", "--db", other.database, backup];
  const empty = readFileSync(other.database);
  await other.start();
  await newGuest(other);
  await other.kill();

  const own = nameIn(other.database);
  assertFails(args, /has players, and the backup is of another realm.*--force/, {
    env: { LOFTD_FORCE: "1" },
  });
  assert.equal(nameIn(other.database), own);
  assert.ok(!filesBeside(other.database).some((name) => /unfinished|replaced/.test(name)));
  outputOf([...args, "--force"]);
  assert.equal(nameIn(other.database), "Before");

  const unused = path.join(scratchFolder(t), "realm.db");
  writeFileSync(unused, empty);
  outputOf(["restore", "--db", unused, backup]);
  assert.equal(nameIn(unused), "Before");
});

test("a backup that is copied beside a stale log is refused, with the log as the cause", async (t) => {
  const { daemon, backup, args } = await stage(t);
  await daemon.kill();
  const bytes = readFileSync(backup);
  writeFileSync(daemon.database, bytes);
  const cause = /realm\.db-wal is the log of another file/;
  await assert.rejects(daemon.start(), cause);
  assertFails(["check", "--db", daemon.database], cause);
  assert.ok(readFileSync(daemon.database).equals(bytes));

  outputOf(args);
  assert.equal(nameIn(daemon.database), "Before");
});
