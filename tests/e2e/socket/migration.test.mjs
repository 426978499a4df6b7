import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { admin, assertSound, logged, logOf, openShell, sqlOn } from "../support/admin.mjs";
import { scratchFolder, startDaemon, UNSANITIZED_LOFTD } from "../support/daemon.mjs";
import { daemonOnFormat1, GUEST_95_COOKIE, writeFormat1 } from "../support/formats.mjs";
import { newTab, Player } from "../support/player.mjs";
import { assertFails, loftd, outputOf } from "../support/program.mjs";

const SCHEMA = "SELECT type, name, tbl_name, sql FROM sqlite_schema ORDER BY name";

const formatOf = (file) => sqlOn(file, "PRAGMA user_version")[0].user_version;
const oldRealm = (t) => writeFormat1(path.join(scratchFolder(t), "realm.db"));
const backupsBeside = (file) =>
  readdirSync(path.dirname(file))
    .filter((name) => /\.format-1-[\d-]+$/.test(name))
    .map((name) => path.join(path.dirname(file), name));

/**
 * Gives a function that hashes all that format 1 holds, but for what any start writes. A banned
 * keeper's standings move to another table, so they are read through their view, and `loftd check`
 * vouches for their counts.
 */
function contentsReader(oldFile) {
  const tables = sqlOn(
    oldFile,
    `SELECT tables.name, group_concat(columns.name) AS columns
     FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
     WHERE tables.type = 'table' AND tables.name NOT IN ('realm', 'audit', 'standing_counts')
     GROUP BY tables.name`,
  );
  const queries = tables.map(({ name, columns }) => {
    const source = name === "standings" ? "admin_standings" : name;
    const rows = `SELECT ${columns} FROM ${source} ORDER BY ${columns}`;
    const wanted =
      name === "sqlite_sequence" ? rows.replace("ORDER", "WHERE name <> 'audit' ORDER") : rows;
    return `hex(sha3_query("${wanted}")) AS "${name}"`;
  });
  return (file) => sqlOn(file, `SELECT tag, hex(dice_key), ${queries} FROM realm`);
}

function migrate(file) {
  const { status, stderr } = loftd(["admin", "--db", file, "status"]);
  assert.equal(status, 0, stderr);
}

test("a format 1 realm is backed up, keeps every row, and ends with a new file's schema", async (t) => {
  const file = oldRealm(t);
  const contentsOf = contentsReader(file);
  const before = contentsOf(file);
  migrate(file);

  assert.equal(formatOf(file), 2);
  assert.deepEqual(contentsOf(file), before);
  assert.deepEqual(sqlOn(file, SCHEMA), (await startDaemon(t)).sql(SCHEMA));
  assertSound(file);
  for (const table of ["birds", "runners"]) {
    const types = `SELECT DISTINCT type = show_quality AS is_its_quality FROM ${table}`;
    assert.deepEqual(sqlOn(file, types), [{ is_its_quality: 1 }]);
  }

  migrate(file);
  const [backup, ...others] = backupsBeside(file);
  assert.deepEqual([formatOf(backup), contentsOf(backup), others], [1, before, []]);
  assert.equal(statSync(backup).mode & 0o777, 0o600);
});

test("its keepers play on, by their passwords and their cookies", async (t) => {
  const daemon = daemonOnFormat1(t);
  await daemon.start();
  assert.equal((await logged(daemon, "migrated")).backup, backupsBeside(daemon.database)[0]);

  const odette = new Player(daemon);
  await odette.logIn("Odette");
  const tab = await odette.connect();
  assert.ok(tab.state.macaw && tab.state.hedgehog && tab.state.loft.day >= 110);
  await tab.play("bird.rename", { bird: "73", name: "Old Faithful" });
  await tab.play("mail.read");
  assert.deepEqual((await tab.play("news.read")).result.entries, [], "old news is not new");

  const guest = await new Player(daemon, { cookie: GUEST_95_COOKIE }).connect();
  assert.equal(guest.state.player.name, "Guest-95");
  assert.equal((await newTab(daemon)).state.player.id, "96");
  assertSound(daemon.database);
});

test("each bred bird gets its breeder, from the deals once the journals have forgotten", (t) => {
  const hatchings = sqlOn(
    oldRealm(t),
    `SELECT birds.id, events.player_id AS breeder, events.player_id <> birds.player_id AS moved
     FROM events JOIN birds ON birds.id = bird_id WHERE kind = 'hatched' ORDER BY 1`,
  );
  assert.ok(hatchings.some(({ moved }) => moved));

  for (const forgotten of ["false", "kind = 'hatched'", "kind <> 'adopted'"]) {
    const file = oldRealm(t);
    sqlOn(file, `DELETE FROM events WHERE ${forgotten}`);
    migrate(file);
    const breeders = sqlOn(
      file,
      `SELECT id, breeder, breeder <> player_id AS moved FROM birds
       WHERE breeder AND status NOT IN ('egg', 'stray') ORDER BY 1`,
    );
    assert.deepEqual(breeders, hatchings, forgotten);
  }
});

test("what a killed format 1 daemon left in its log is migrated, and backed up", async (t) => {
  const daemon = daemonOnFormat1(t);
  const shell = openShell(daemon);
  await shell.ask(`.dbconfig no_ckpt_on_close on
    UPDATE birds SET name = 'In the log' WHERE id = 73; UPDATE realm SET live = 1;`);
  await shell.close();
  assert.ok(statSync(`${daemon.database}-wal`).size > 0);

  await daemon.start();
  const name = "SELECT name FROM birds WHERE id = 73";
  assert.deepEqual(daemon.sql(name), [{ name: "In the log" }]);
  assert.deepEqual(sqlOn(backupsBeside(daemon.database)[0], name), [{ name: "In the log" }]);
});

test("a kill at any step leaves the old file or the new one", (t) => {
  const contentsOf = contentsReader(oldRealm(t));
  const before = contentsOf(oldRealm(t));
  const formats = new Set();

  for (const [call, stride] of Object.entries({ fdatasync: 1, fsync: 1, pwrite64: 157 })) {
    for (let count = 1, killed = true; killed; count += stride) {
      const file = oldRealm(t);
      const kill = [
        "-o",
        "/dev/null",
        `--trace=${call}`,
        `--inject=${call}:signal=KILL:when=${count}`,
      ];
      // Up to the kill it is any other migration. The sanitizers watch the one that follows it.
      const run = spawnSync("strace", [
        ...kill,
        UNSANITIZED_LOFTD,
        "admin",
        "--db",
        file,
        "status",
      ]);
      killed = run.signal === "SIGKILL";
      assert.ok(killed || run.status === 0, `${run.error ?? run.stderr}`);

      const format = sqlOn(`file:${file}?mode=ro`, "PRAGMA user_version")[0].user_version;
      formats.add(`${killed ? "killed" : "done"} in ${format}`);
      assert.ok(format === 1 || backupsBeside(file).length === 1, `${call} ${count}`);
      migrate(file);
      assert.deepEqual(contentsOf(file), before, `${call} ${count}`);
      assert.ok(!existsSync(`${file}.unfinished`));
    }
  }
  assert.deepEqual([...formats].sort(), ["done in 2", "killed in 1", "killed in 2"]);
});

test("check and backup take a format 1 file as it is, and restore puts it back", async (t) => {
  const file = oldRealm(t);
  const bytes = readFileSync(file);
  assertSound(file);
  outputOf(["backup", "--db", file, `${file}.copy`]);
  assert.ok(readFileSync(file).equals(bytes));
  assert.equal(formatOf(`${file}.copy`), 1);

  const daemon = await startDaemon(t);
  await daemon.stop();
  outputOf(["restore", "--db", daemon.database, `${file}.copy`]);
  await daemon.start();
  assert.match(admin(daemon, "grant", "Piet", "1"), /^Piet now has/);

  sqlOn(file, "DROP INDEX mail; UPDATE lofts SET coins = coins + 1 WHERE player_id = 13");
  const { stderr } = loftd(["check", "--db", file]);
  assert.match(
    stderr,
    /broken: schema: the index mail is missing\n.*ledger against coins: player 13/,
  );
});

test("what an admin has added is kept, and a column that cannot be is refused", (t) => {
  const file = oldRealm(t);
  sqlOn(file, "ALTER TABLE strays ADD note TEXT");
  assertFails(["admin", "--db", file, "status"], /keeps its old format: .*strays .* note/);
  assert.deepEqual([formatOf(file), backupsBeside(file)], [1, []]);

  sqlOn(
    file,
    `ALTER TABLE strays DROP note;
     CREATE TABLE my_notes AS SELECT 'coo' AS note;
     CREATE INDEX my_index ON strays (leaves_on_day);
     CREATE VIEW my_view AS SELECT count(*) AS strays, note FROM strays, my_notes;`,
  );
  migrate(file);
  assert.deepEqual(sqlOn(file, "SELECT * FROM my_view"), [{ strays: 4, note: "coo" }]);
  assert.equal(sqlOn(file, "SELECT 1 FROM strays INDEXED BY my_index").length, 4);
});

test("an index, view or guard that was dropped is remade at the next start", async (t) => {
  const daemon = await startDaemon(t);
  const schema = daemon.sql(SCHEMA);
  await daemon.stop();
  daemon.sql("DROP INDEX mail; DROP VIEW admin_ledger; DROP TRIGGER guard_birds_update");
  await daemon.start();
  await (await newTab(daemon)).play("mail.read");
  assert.deepEqual(daemon.sql(SCHEMA), schema);
  const repairs = logOf(daemon).filter(({ event }) => event === "schema_repaired");
  assert.deepEqual(
    repairs.map(({ name }) => name),
    ["mail", "admin_ledger", "guard_birds_update"],
  );
});
