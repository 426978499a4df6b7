import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { CLIENT_DIR, scratchFolder, startDaemon } from "../support/daemon.mjs";
import { withDamaged } from "../support/damage.mjs";
import { newGuest, newTab } from "../support/player.mjs";
import { assertFails, outputOf } from "../support/program.mjs";

function serve(database, ...flags) {
  return ["serve", "--db", database, "--client-dir", CLIENT_DIR, "--listen=127.0.0.1:0", ...flags];
}

function newDatabasePath(t) {
  return path.join(scratchFolder(t), "realm.db");
}

test("--help works for loftd and for each command that it lists", () => {
  const commands = [...outputOf(["--help"]).matchAll(/^ {2}(\w+) /gm)].map((match) => match[1]);
  assert.ok(["serve", "odds", "simulate"].every((command) => commands.includes(command)));
  for (const command of commands) {
    assert.match(outputOf([command, "--help"]), new RegExp(`^Usage: loftd ${command}`));
    assert.equal(outputOf([command, "-h"]), outputOf([command, "--help"]));
  }
});

test("--version names the package's version", () => {
  const changelog = readFileSync(new URL("../../../packaging/debian/changelog", import.meta.url));
  const [, version] = /^loftkeeper \((.*?)\)/.exec(changelog);
  assert.equal(outputOf(["--version"]), `loftd ${version}\n`);
});

test("a bad command or flag is named in the error, and makes no database", (t) => {
  const database = newDatabasePath(t);
  assertFails([], /name a command/);
  assertFails(["fly"], /no command "fly"/);
  for (const [flags, cause] of [
    [["--colour=blue"], /--colour=blue is not an option/],
    [["--time-scale"], /--time-scale needs a value/],
    [["--time-scale=0"], /--time-scale needs a whole number from 1 to 1000, not "0"/],
    [["--time-scale=1001"], /from 1 to 1000/],
    [["--time-scale=1.5"], /not "1.5"/],
    [["--signups-per-hour=-1"], /--signups-per-hour/],
    [["--db="], /--db needs a PATH/],
    [["extra"], /did not expect "extra"/],
    [["--listen=8080"], /to listen on needs HOST:PORT/],
    [["--listen=127.0.0.1:65536"], /to listen on needs HOST:PORT/],
    [["--public-url=loft.example"], /--public-url needs a URL/],
    [["--trusted-proxy=10.0.0.0/33"], /--trusted-proxy needs/],
    [["--client-dir", path.dirname(database)], /cannot read the client/],
  ]) {
    assertFails(serve(database, ...flags), cause);
    assert.ok(!existsSync(database), flags.join(" "));
  }
});

test("an unknown short flag is named in the error", (t) => {
  assertFails(serve(newDatabasePath(t), "-time-scale", "5"), /^loftd: -t\S* is not an option/);
});

test("a flag is also a LOFTD_* variable, over which the flag wins", async (t) => {
  const daemon = await startDaemon(t);
  await daemon.stop();
  const variables = [`LOFTD_DB=${daemon.database}`, "LOFTD_TIME_SCALE=7", "LOFTD_PUBLIC_URL="];
  const wrapper = ["env", ...variables, "LOFTD_SIGNUPS_PER_HOUR=1"];
  await daemon.start({ db: undefined }, wrapper);
  await newGuest(daemon);
  assert.equal((await newTab(daemon)).snapshot.clock.time_scale, 7);
  assert.equal(daemon.sql("SELECT * FROM admin_players").length, 2);

  const env = { LOFTD_TIME_SCALE: "fast" };
  assertFails(serve(newDatabasePath(t)), /LOFTD_TIME_SCALE needs a whole number/, { env });
});

test("a busy port, or a file that another daemon has, is refused", async (t) => {
  const daemon = await startDaemon(t);
  const busy = new URL(daemon.url).host;
  const folder = path.join(scratchFolder(t), "data");
  for (const flag of ["--listen", "--metrics-listen"]) {
    assertFails(serve(path.join(folder, "realm.db"), flag, busy), /cannot listen on .* in use/);
    assert.ok(!existsSync(folder), "a start that fails leaves nothing behind");
  }
  assertFails(serve(daemon.database), /another loftd is using it/);
  await (await newTab(daemon)).play("shop.buy", { item: "trap" });
});

test("a database that cannot be made is refused with the cause", (t) => {
  const folder = scratchFolder(t);
  assertFails(serve(folder), /Is a directory/);
  assertFails(serve(path.join(folder, "no/such/realm.db")), /No such file or directory/);
});

test("a foreign, newer or damaged file is refused, and left as it was", async (t) => {
  const daemon = await startDaemon(t);
  await newGuest(daemon);
  await daemon.stop();
  const realm = readFileSync(daemon.database);

  const cases = {
    text: [Buffer.from("Dear diary,\n".repeat(100)), "", /not a database/],
    foreign: [Buffer.alloc(0), "CREATE TABLE recipes (name)", /another program's database/],
    newer: [realm, "PRAGMA user_version = 99", /format 99.*newer loftd/],
    "without a column": [
      realm,
      "ALTER TABLE lofts DROP practices",
      /lacks the column lofts.practices/,
    ],
    "cut short": [realm.subarray(0, realm.length / 2), "", /malformed|damaged/],
    "without its realm": [realm, "DELETE FROM realm", /damaged/],
    "with its realm overwritten": [withDamaged(daemon.database, "realm"), "", /malformed|damaged/],
    "with its birds overwritten": [withDamaged(daemon.database, "birds"), "", /malformed|damaged/],
  };
  for (const [name, [bytes, sql, cause]] of Object.entries(cases)) {
    await t.test(name, (t) => {
      const database = newDatabasePath(t);
      writeFileSync(database, bytes);
      if (sql) {
        execFileSync("sqlite3", [database, sql]);
      }
      const before = readFileSync(database);
      assertFails(serve(database), cause);
      assert.ok(readFileSync(database).equals(before));
    });
  }
});
