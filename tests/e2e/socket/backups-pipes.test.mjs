import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { assertSound, sqlOn } from "../support/admin.mjs";
import { LOFTD, scratchFolder, startDaemon } from "../support/daemon.mjs";
import { newGuest } from "../support/player.mjs";
import { assertFails, outputOf } from "../support/program.mjs";

const filesBeside = (file) => readdirSync(path.dirname(file));
const pipedBackup = ({ database }) =>
  execFileSync(LOFTD, ["backup", "--db", database, "-"], { maxBuffer: Infinity });

async function stage(t) {
  const daemon = await startDaemon(t);
  const tab = await (await newGuest(daemon)).connect();
  await tab.play("bird.rename", { bird: "1", name: "Piped" });
  return daemon;
}

test("a backup through a pipe is a sound file, and restores into a folder that is not there", async (t) => {
  const daemon = await stage(t);
  const before = filesBeside(daemon.database);
  const input = pipedBackup(daemon);
  assert.deepEqual(filesBeside(daemon.database), before);

  const saved = path.join(scratchFolder(t), "saved.db");
  writeFileSync(saved, input);
  assertSound(saved);
  assert.deepEqual(sqlOn(saved, "SELECT live, journal_mode FROM realm, pragma_journal_mode"), [
    { live: 0, journal_mode: "delete" },
  ]);

  const restored = path.join(scratchFolder(t), "new/realm.db");
  assert.match(outputOf(["restore", "--db", restored, "-"], { input }), /from standard input/);
  assert.deepEqual(filesBeside(restored), ["realm.db"]);
  assert.equal(statSync(restored).mode & 0o777, 0o600);
  assertSound(restored);
  assert.deepEqual(sqlOn(restored, "SELECT name FROM birds WHERE id = 1"), [{ name: "Piped" }]);
});

test("a reader that leaves is an error, and neither that nor a kill leaves a file", async (t) => {
  const daemon = await stage(t);
  await daemon.stop();
  daemon.sql(`INSERT INTO audit (happened_at, admin, action, detail)
              SELECT 0, 'x', 'announce', hex(zeroblob(1500)) FROM generate_series(1, 1000)`);
  await daemon.start();
  const before = filesBeside(daemon.database);
  for (const [interrupt, status, message] of [
    [
      (child) => child.stdout.destroy(),
      1,
      /^loftd: the backup is incomplete: .*closed the pipe\n$/,
    ],
    [(child) => child.kill("SIGKILL"), null, /^$/],
  ]) {
    const child = spawn(LOFTD, ["backup", "--db", daemon.database, "-"]);
    const [stderr, exited] = [text(child.stderr), once(child, "exit")];
    await once(child.stdout, "readable");
    interrupt(child);
    assert.equal((await exited)[0], status);
    assert.match(await stderr, message);
    assert.deepEqual(filesBeside(daemon.database), before);
  }
});

test("neither command uses a terminal for a backup", async (t) => {
  const { database } = await stage(t);
  for (const [command, cause] of [
    ["backup", /^loftd: a backup is not for a terminal/],
    ["restore", /^loftd: a backup cannot be typed/],
  ]) {
    const line = `'${LOFTD}' ${command} --db '${database}' -`;
    const { status, stdout } = spawnSync("script", ["-qec", line, "/dev/null"]);
    assert.match(String(stdout), cause);
    assert.equal(status, 1);
  }
});

test("input that is empty, cut short, damaged or compressed replaces nothing", async (t) => {
  const daemon = await stage(t);
  const whole = pipedBackup(daemon);
  const args = ["restore", "--db", daemon.database, "-"];
  assertFails(args, /another loftd is using it/, { input: "" });
  await daemon.stop();
  const realm = readFileSync(daemon.database);
  for (const [input, cause] of [
    ["", /it is empty/],
    [whole.subarray(0, 8 * 4096), /cut short/],
    [whole.subarray(0, -1), /cut short|middle of a page/],
    [Buffer.from(whole).fill(0x55, 4096, 8 * 4096), /damaged/],
    [gzipSync(whole), /if it is compressed/],
  ]) {
    assertFails(args, new RegExp(`from standard input: .*(${cause.source})`), { input });
    assert.deepEqual(filesBeside(daemon.database), ["realm.db"]);
    assert.deepEqual(readFileSync(daemon.database), realm);
  }
});
