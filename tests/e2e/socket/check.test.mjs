import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, copyFileSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { assertSound, manualPage, sqlOn } from "../support/admin.mjs";
import { playRandomly } from "../support/bot.mjs";
import { LOFTD, scratchFolder, startDaemon } from "../support/daemon.mjs";
import { withDamaged } from "../support/damage.mjs";
import { fullRealm } from "../support/full-realm.mjs";
import { newTab } from "../support/player.mjs";
import { assertFails, loftd } from "../support/program.mjs";

const A_SECOND_ENTRY = `
  CREATE TEMP TABLE twin AS SELECT * FROM runners;
  UPDATE twin SET slot = 1, bird = bird + 1;
  INSERT INTO runners SELECT * FROM twin;
  UPDATE birds SET status = 'racing', heat = 1 WHERE id = (SELECT bird FROM twin)`;

/** Each edit breaks the invariant beside it, and no other, except that its loft may not load. */
const BREAKAGES = [
  ["integrity and values in range", "UPDATE birds SET condition = 101 WHERE id = 2"],
  ["schema", "DROP INDEX mail"],
  ["schema", "DROP INDEX mail; CREATE INDEX mail ON events (player_id)"],
  ["schema", "CREATE UNIQUE INDEX one_ring ON birds (id, ring)"],
  ["schema", "DROP TRIGGER guard_birds_update"],
  ["schema", "DROP VIEW admin_ledger"],
  ["schema", "ALTER TABLE lofts ADD note TEXT"],
  ["foreign keys", "UPDATE logins SET player_id = 99"],
  ["one realm", "DELETE FROM realm"],
  ["a loft for each player", "INSERT INTO players (name, created_at, seen_at) VALUES ('X', 0, 0)"],
  ["ledger against coins", "UPDATE lofts SET coins = coins + 1"],
  ["ledger against coins", "DELETE FROM ledger WHERE reason = 'founding'"],
  ["one owner a bird", "UPDATE attempts SET bird = 1"],
  ["a perch for each bird", "UPDATE lofts SET perches = 1"],
  ["a perch for each bird", "UPDATE lofts SET perches = 5"],
  ["strays", "DELETE FROM strays"],
  ["the day's flock", "UPDATE birds SET bond = 99 WHERE status = 'outside'"],
  ["the day's flock", "UPDATE birds SET flew_today = 0"],
  ["nests", "DELETE FROM nests"],
  ["nests", "UPDATE birds SET status = 'squab' WHERE status = 'egg'"],
  ["nests", "UPDATE birds SET status = 'home' WHERE status = 'egg'"],
  ["nests", "UPDATE nests SET hen = 2"],
  ["nests", "UPDATE nests SET number = 2"],
  ["nests", "UPDATE nests SET fledges_on_day = 1"],
  ["tosses", "DELETE FROM tosses"],
  ["lineage", "DELETE FROM lineage"],
  ["lineage", "UPDATE lineage SET dam = 2"],
  ["breeders", "UPDATE birds SET breeder = 1 WHERE origin = 'starter'"],
  ["breeders", "UPDATE birds SET breeder = 2 WHERE status = 'egg'"],
  ["the register", "UPDATE colour_register SET bird = 2"],
  ["offers", "UPDATE birds SET price = 0"],
  ["offers", "UPDATE birds SET status = 'home' WHERE price > 0"],
  ["heats", "DELETE FROM runners"],
  ["heats", "UPDATE heats SET phase = 'settled'"],
  ["heats", "UPDATE heats SET contest = 'show'"],
  ["heats", "UPDATE birds SET status = 'home', heat = 0 WHERE heat > 0"],
  ["heats", "UPDATE runners SET player_id = 1"],
  ["heats", A_SECOND_ENTRY],
  ["heats", "UPDATE runners SET place = 13"],
  ["derbies", "UPDATE derbies SET bird_count = 2"],
  ["derbies", "UPDATE derbies SET phase = 'settled'"],
  ["derbies", "UPDATE derby_runners SET place = 2"],
  ["derbies", "UPDATE lofts SET derby_cups = 1"],
  ["streets", "DELETE FROM roofs WHERE roof = 7"],
  ["streets", "UPDATE roofs SET player_id = NULL, calls = NULL"],
  ["streets", "UPDATE roofs SET calls = 'cut cut cut'"],
  ["streets", "UPDATE roofs SET calls = 'cut loop cut' WHERE player_id = 1"],
  ["kits", "UPDATE birds SET in_kit = 1 WHERE status = 'sold'"],
  ["mixes", "DELETE FROM mix_sides WHERE side = 1"],
  ["mixes", "DELETE FROM mix_birds"],
  ["mixes", "UPDATE mix_sides SET roof = 0"],
  ["mixes", "UPDATE streets SET round = 0"],
  ["drawn birds", "UPDATE lofts SET drawn_bird = 3"],
  ["drawn birds", "UPDATE drawn_birds SET id = 2"],
  ["rings", "UPDATE lofts SET rings = 0"],
  ["rings", "UPDATE lofts SET holds_caught_bird = 1"],
  ["leaderboards", "UPDATE standings SET points = 11"],
  ["leaderboards", "DELETE FROM standings"],
  ["deals against the ledger", "UPDATE deals SET fee = 0"],
  ["deals against the ledger", "DELETE FROM deals"],
  ["orders", "UPDATE filled_orders SET bird = 2"],
  ["orders", "UPDATE birds SET breeder = 2 WHERE id = 1"],
  ["orders against the ledger", "DELETE FROM order_cocks"],
  ["ids are never reused", "UPDATE realm SET last_bird_id = 1"],
  ["ids are never reused", "UPDATE bird_notes SET bird = 5000"],
  ["ids are never reused", "UPDATE realm SET last_entry_id = 1"],
  ["time only goes forward", "UPDATE lofts SET accounted_ms = accounted_ms + 1e9"],
  ["time only goes forward", "UPDATE pets SET accounted_ms = accounted_ms + 1e9"],
  ["known words", "UPDATE heats SET contest = 'derby'"],
  ["known words", "UPDATE heats SET phase = 'rained_off'"],
  ["known words", "UPDATE colour_register SET colour = 'tartan'"],
  ["known words", "UPDATE runners SET breed = 'dodo'"],
  ["known words", "UPDATE events SET kind = 'party' || id"],
  ["known words", "UPDATE filled_orders SET buyer = 'mayor'"],
  ["valid text", "UPDATE chat SET text = CAST(x'c328' AS TEXT)"],
  ["each loft loads", "UPDATE birds SET breed = 'dodo' WHERE id = 2"],
  ["each loft loads", "UPDATE birds SET breed = 'dodo' WHERE status = 'sold'"],
  ["each loft loads", "UPDATE birds SET status = 'abroad' WHERE id = 2"],
  ["each loft loads", "UPDATE birds SET status = 'home' WHERE status = 'stray'"],
  ["each loft loads", "UPDATE attempts SET bird = 2"],
  ["each loft loads", "UPDATE lofts SET goals = 'world_peace'"],
  ["each loft loads", "UPDATE tosses SET site = 'moon'"],
  ["each loft loads", "UPDATE pets SET doing = 'taxes'"],
  ["each loft loads", "UPDATE attempts SET mood = 'smug'"],
];

/** What `check` prints of a file that must fail it: the invariant of each finding. */
function findingsOf(file) {
  const { status, stdout, stderr } = loftd(["check", "--db", file]);
  assert.deepEqual([status, stdout], [1, ""], stderr);
  const lines = stderr.trimEnd().split("\n");
  assert.equal(lines.pop(), `loftd: ${file} has failed its check`);
  return lines.map((line) => /^broken: (.*?): ./.exec(line)?.[1] ?? assert.fail(line));
}

test("a realm passes while it is played, after a crash and after a stop", async (t) => {
  const daemon = await startDaemon(t, { "time-scale": 1000 });
  const tab = await newTab(daemon);
  for (let round = 0; round < 4; round++) {
    await playRandomly(daemon, [tab], { seed: round, count: 40 });
    assertSound(daemon.database);
  }
  await daemon.kill();
  const files = () => ["", "-wal"].map((suffix) => readFileSync(daemon.database + suffix));
  const before = files();
  assertSound(daemon.database);
  assert.deepEqual(files(), before);
  await daemon.start();
  await daemon.stop();
  assertSound(daemon.database);
});

test("check names what is broken", async (t) => {
  const { daemon } = await fullRealm(t);
  await daemon.stop();
  const folder = scratchFolder(t);
  let copies = 0;
  const copyWith = (sql) => {
    const file = path.join(folder, `${copies++}.db`);
    copyFileSync(daemon.database, file);
    sqlOn(file, `PRAGMA ignore_check_constraints = ON; ${sql}`);
    return file;
  };
  assertSound(copyWith(""));

  await t.test("each invariant of the manual, alone", () => {
    const section = manualPage("reference/loftd.md").split("## loftd check")[1].split("\n## ")[0];
    const documented = section.match(/(?<=^\| `).*?(?=`)/gm);
    assert.deepEqual([...new Set(BREAKAGES.map(([invariant]) => invariant))], documented);
    for (const [invariant, sql] of BREAKAGES) {
      const broken = new Set(findingsOf(copyWith(sql)));
      if (invariant !== "each loft loads") {
        broken.delete("each loft loads");
      }
      assert.deepEqual([...broken], [invariant], sql);
    }
  });

  await t.test("several at once, and at most ten findings of each", () => {
    const file = copyWith(`
      UPDATE lofts SET coins = 0, perches = 1 WHERE player_id = 1;
      UPDATE realm SET last_entry_id = 1000;
      INSERT INTO events (player_id, id, happened_at, day, kind, away)
        SELECT 1, value, 0, 1, 'party' || value, 0 FROM generate_series(100, 150);`);
    assert.deepEqual(findingsOf(file), [
      "ledger against coins",
      "a perch for each bird",
      ...Array(10).fill("known words"),
    ]);
  });

  await t.test("a value out of range in a read-only file", () => {
    const file = copyWith("UPDATE birds SET condition = 101");
    chmodSync(file, 0o400);
    // Root gives up its right to write it anyway.
    const wrapper = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];
    const [command, ...args] = [...wrapper, LOFTD, "check", "--db", file];
    const { stderr } = spawnSync(command, args, { encoding: "utf8" });
    assert.match(
      stderr,
      /^(broken: integrity and values in range: .*\n)+(.*loads: .*\n)+loftd: .* its check\n$/,
    );
  });

  await t.test("a damaged page", () => {
    const file = copyWith("");
    writeFileSync(file, withDamaged(file, "birds"));
    assert.ok(findingsOf(file).includes("integrity and values in range"));
  });

  await t.test("a file that is no realm of this format", () => {
    const refuses = (file, cause) => assertFails(["check", "--db", file], cause);
    refuses(copyWith("PRAGMA user_version = 99"), /use a newer loftd/);
    refuses(copyWith("PRAGMA application_id = 1"), /another program's/);
    const file = path.join(folder, "other");
    refuses(file, /No such file/);
    writeFileSync(file, "");
    refuses(file, /it is empty/);
    writeFileSync(file, "Dear diary, ".repeat(100));
    refuses(file, /not a database/);
  });
});
