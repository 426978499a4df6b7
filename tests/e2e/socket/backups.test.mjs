import assert from "node:assert/strict";
import { execFile, spawnSync } from "node:child_process";
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { admin, assertSound, logged, logOf, metricsOf, sqlOn } from "../support/admin.mjs";
import { LOFTD, scratchFolder, startDaemon } from "../support/daemon.mjs";
import { withDamaged } from "../support/damage.mjs";
import { newGuest, newTab } from "../support/player.mjs";
import { assertFails, outputOf } from "../support/program.mjs";

/** A realm with one guest, an empty folder, and the arguments that back it up to a file there. */
async function stage(t) {
  const daemon = await startDaemon(t);
  await newGuest(daemon);
  const folder = scratchFolder(t);
  const file = path.join(folder, "copy.db");
  return { daemon, folder, file, args: ["backup", "--db", daemon.database, file] };
}

test("a backup of a realm under writes is one moment of it, in one private file", async (t) => {
  const { daemon, folder, file } = await stage(t);
  await daemon.stop();
  // Large enough to be copied in several steps.
  daemon.sql(`INSERT INTO audit (happened_at, admin, action, detail)
              SELECT 0, 'x', 'announce', hex(zeroblob(1500)) FROM generate_series(1, 3000)`);
  await daemon.start();
  const tab = await newTab(daemon);
  const rename = () => tab.play("bird.rename", { bird: "7", name: `${tab.lastSentId + 1}` });
  await rename();

  const answeredBefore = tab.lastSentId;
  let done = false;
  const backup = promisify(execFile)(LOFTD, ["backup", "--db", daemon.database, file]);
  const writes = (async () => {
    while (!done) {
      await rename();
    }
  })();
  await backup.finally(() => {
    done = true;
  });
  await writes;

  assert.deepEqual(readdirSync(folder), ["copy.db"]);
  assert.equal(statSync(file).mode & 0o777, 0o600);
  assertSound(file);
  // Each commit wrote the same number to two tables.
  const [row] = sqlOn(
    file,
    "SELECT name, last_id, live FROM birds, clients, realm WHERE birds.id = 7",
  );
  assert.deepEqual(row, { name: `${row.last_id}`, last_id: row.last_id, live: 0 });
  assert.ok(row.last_id >= answeredBefore);
  assert.deepEqual(readdirSync(folder), ["copy.db"]);
});

test("a backup replaces nothing", async (t) => {
  const { daemon, folder, file, args } = await stage(t);
  writeFileSync(file, "precious");
  assertFails(args, /already exists/);
  assert.equal(readFileSync(file, "utf8"), "precious");
  for (const taken of [daemon.database, folder]) {
    assertFails(["backup", "--db", daemon.database, taken], /already exists/);
  }
  assertFails(["backup", "--db", daemon.database, path.join(folder, "no/such")], /No such file/);
  assertFails(["backup", "--db", daemon.database], /needs a DEST/);
  assert.deepEqual(readdirSync(folder), ["copy.db"]);
});

test("a backup is not put beside an old log, which SQLite would play into it", async (t) => {
  const { daemon, folder, file, args } = await stage(t);
  writeFileSync(`${file}-wal`, readFileSync(`${daemon.database}-wal`));
  assertFails(args, /copy\.db-wal already exists/);
  assert.deepEqual(readdirSync(folder), ["copy.db-wal"]);
});

test("a damaged realm is named as such, and leaves no backup", async (t) => {
  const { daemon, folder, args } = await stage(t);
  await daemon.stop();
  const whole = readFileSync(daemon.database);
  const damaged = ["birds", "realm"].map((table) => withDamaged(daemon.database, table));
  for (const bytes of [...damaged, whole.subarray(0, whole.length / 2)]) {
    writeFileSync(daemon.database, bytes);
    assertFails(args, /cannot read \S+realm\.db: .*(damaged|malformed)/);
    assert.deepEqual(readdirSync(folder), []);
    assert.deepEqual(readFileSync(daemon.database), bytes);
  }
});

test("a backup that runs out of room says so, and leaves no file", async (t) => {
  const { folder, file, args } = await stage(t);
  const { status, stderr } = spawnSync("prlimit", ["--fsize=50000", LOFTD, ...args], {
    encoding: "utf8",
  });
  assert.match(stderr, /^loftd: cannot write \S+copy\.db: .*File too large.*\n$/);
  assert.equal(status, 1);
  assert.deepEqual(readdirSync(folder), []);

  writeFileSync(`${file}.unfinished`, "left by a backup that was killed");
  outputOf(args);
  assert.deepEqual(readdirSync(folder), ["copy.db"]);
});

test("scheduled backups keep the newest, and leave alone other files and those from the future", async (t) => {
  const daemon = await startDaemon(t);
  await newGuest(daemon);
  await daemon.stop();
  const folder = `${daemon.database}.backups`;
  const prefix = `realm-${daemon.sql("SELECT tag FROM realm")[0].tag}`;
  const others = [
    "notes.txt",
    "realm-0123456789abcdef-20200101-000000.db",
    `${prefix}-20200101-000000-keep.db`,
    `${prefix}-20200101-000000.db.gz`,
    `${prefix}-before-upgrade.db`,
    `${prefix}-29990101-000000.db`,
    `${prefix}-29990102-000000.db`,
  ];
  const outworn = [`${prefix}-20200101-000000.db`, `${prefix}-20200102-000000.db.unfinished`];
  mkdirSync(folder);
  for (const name of [...others, ...outworn]) {
    writeFileSync(path.join(folder, name), "");
  }

  await daemon.start({ "backup-interval-s": 1, "backups-kept": 2 });
  await logged(daemon, "backup", 3);
  assert.match(admin(daemon, "status"), /last backup +20\d\d-.* UTC/);
  await daemon.stop();

  const names = readdirSync(folder);
  const kept = names.filter((name) => !others.includes(name)).sort();
  assert.deepEqual([kept.length, names.length], [2, others.length + 2]);
  // One that ends as the daemon stops is not logged.
  const made = logOf(daemon).filter(({ event }) => event === "backup");
  assert.ok(kept[0] >= path.basename(made.at(-2).file));
  for (const name of kept) {
    assertSound(path.join(folder, name));
  }

  await daemon.start({ "backup-interval-s": 0 });
  assert.ok(metricsOf(daemon).loftd_last_backup_timestamp_seconds > 0);
});

test("backups are hourly by default, and six hours apart where only their count is given", async (t) => {
  for (const [flags, seconds] of [
    [{}, 3600],
    [{ "backups-kept": 12 }, 21600],
    [{ "backups-kept": 12, "backup-interval-s": 600 }, 600],
  ]) {
    assert.equal(metricsOf(await startDaemon(t, flags)).loftd_backup_interval_seconds, seconds);
  }
});

test("by default old backups thin out, and only plain files with our own names go", async (t) => {
  const daemon = await startDaemon(t);
  const folder = `${daemon.database}.backups`;
  const prefix = `realm-${daemon.sql("SELECT tag FROM realm")[0].tag}`;
  const onDay = (day) => `${prefix}-202001${String(day).padStart(2, "0")}-120000.db`;
  mkdirSync(path.join(folder, `${prefix}-20190101-000000.db`), { recursive: true });
  symlinkSync(daemon.database, path.join(folder, `${prefix}-20190102-000000.db`));
  writeFileSync(path.join(folder, `${prefix}-20190231-000000.db`), "there is no such day");
  const others = readdirSync(folder);
  const january = Array.from({ length: 31 }, (_, index) => index + 1);
  for (const day of january) {
    writeFileSync(path.join(folder, onDay(day)), "");
  }

  admin(daemon, "backup");
  const fresh = path.basename((await logged(daemon, "backup")).file);
  // The 24 latest hours that have one reach back to the 9th. The 5th ended an earlier week.
  const kept = january.filter((day) => day >= 9 || day === 5).map(onDay);
  assert.deepEqual(readdirSync(folder), [...others, ...kept, fresh]);
  assert.match(admin(daemon, "status"), /^backups +25 in \d+ bytes, back to 2020-01-05 12:00:00/m);
});

test("backups that are over their share of the disk go", async (t) => {
  const daemon = await startDaemon(t, { "backup-disk-percent": 1 });
  const folder = `${daemon.database}.backups`;
  const prefix = `realm-${daemon.sql("SELECT tag FROM realm")[0].tag}`;
  const [small, large] = [1, 2].map((day) => `${prefix}-2020010${day}-000000.db`);
  mkdirSync(folder);
  writeFileSync(path.join(folder, small), "");
  writeFileSync(path.join(folder, large), "");
  truncateSync(path.join(folder, large), Math.ceil(metricsOf(daemon).loftd_disk_bytes / 100));

  admin(daemon, "backup");
  const { file } = await logged(daemon, "backup");
  assert.deepEqual(readdirSync(folder), [small, path.basename(file)]);
  assert.equal(metricsOf(daemon).loftd_backups_bytes, statSync(file).size);
});

test("a scheduled backup that fails is logged, counted and tried again", async (t) => {
  const daemon = await startDaemon(t);
  await daemon.stop();
  const parent = path.join(path.dirname(daemon.database), "unmounted");
  await daemon.start({ "backup-interval-s": 1, "backup-dir": path.join(parent, "backups") });
  const { level, cause } = await logged(daemon, "backup_failed");
  assert.equal(level, "error");
  assert.match(cause, /unmounted.*No such file/);
  const metrics = metricsOf(daemon);
  assert.ok(metrics.loftd_backup_failures_total > 0);
  assert.equal(metrics.loftd_last_backup_timestamp_seconds, 0);

  mkdirSync(parent);
  assertSound((await logged(daemon, "backup")).file);
});
