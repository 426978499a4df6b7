import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { admin, assertSound, logged, logOf, metricsOf } from "../support/admin.mjs";
import { newDaemon, scratchFolder } from "../support/daemon.mjs";
import { newTab } from "../support/player.mjs";
import { eventually } from "../support/timeouts.mjs";

const LAST_SUCCESS = "loftd_backup_command_last_success_timestamp_seconds";

/** A daemon whose command is `script`, run in a folder of its own. */
async function stage(t, script, flags = {}) {
  const daemon = newDaemon(t, flags);
  const folder = scratchFolder(t);
  await daemon.start({}, ["env", `LOFTD_BACKUP_COMMAND=cd '${folder}'; ${script}`]);
  const file = (name) => path.join(folder, name);
  const written = (name) =>
    eventually(name, () => existsSync(file(name)) && readFileSync(file(name), "utf8").trim());
  return { daemon, file, written };
}

function hasEnded(pid) {
  try {
    return readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z ");
  } catch {
    return true;
  }
}

test("the command gets the backup, and its last success outlasts a restart", async (t) => {
  const { daemon, file } = await stage(t, 'cp "$LOFTD_BACKUP" copy.db');
  assert.equal(metricsOf(daemon)[LAST_SUCCESS], 0);
  assert.match(admin(daemon, "status"), /^last copy +none yet$/m);
  admin(daemon, "backup");
  const made = await logged(daemon, "backup_command");
  assert.deepEqual(readFileSync(file("copy.db")), readFileSync(made.file));
  assertSound(file("copy.db"));
  assert.match(admin(daemon, "status"), /^last copy +20\d\d-.* UTC$/m);

  await daemon.stop();
  await daemon.start({ "backup-command": "true" });
  const metrics = metricsOf(daemon);
  assert.ok(metrics[LAST_SUCCESS] >= metrics.loftd_last_backup_timestamp_seconds - 1);
  assert.ok(metrics.loftd_last_backup_timestamp_seconds > 0);
});

test("a failure is logged with the end of its output, and counted, and the backup stays", async (t) => {
  const script = "seq 20000; printf 'no \\377\\0room\\n' >&2; exit 3 # s3cret";
  const { daemon } = await stage(t, script);
  admin(daemon, "backup");
  const { level, cause, output, file } = await logged(daemon, "backup_command_failed");
  assert.deepEqual([level, cause], ["error", "it exited with status 3"]);
  assert.match(output, / 20000 no +room$/);
  assertSound(file);
  const metrics = metricsOf(daemon);
  assert.deepEqual([metrics.loftd_backup_command_failures_total, metrics[LAST_SUCCESS]], [1, 0]);
  assert.equal(metrics.loftd_backup_failures_total, 0);
  const status = admin(daemon, "status");
  assert.match(status, /^failing +the latest --backup-command/m);
  assert.doesNotMatch(status + daemon.stderr, /s3cret/);
});

test("a timeout ends the whole process group, even what ignores SIGTERM", async (t) => {
  const script = "(trap '' TERM; exec sleep 60 >/dev/null 2>&1) & echo $! > pid; sleep 60";
  const { daemon, written } = await stage(t, script, { "backup-command-timeout-s": 2 });
  admin(daemon, "backup");
  const pid = await written("pid");
  assert.equal((await logged(daemon, "backup_command_failed")).cause, "it timed out after 2 s");
  await eventually("the group to end", () => hasEnded(pid));
});

test("it inherits no socket, lock or ignored signal, and ends with the daemon", async (t) => {
  const { daemon, written } = await stage(t, "echo $$ > pid; exec sleep 60");
  const tab = await newTab(daemon);
  admin(daemon, "backup");
  const pid = await written("pid");
  const status = () => readFileSync(`/proc/${pid}/status`, "utf8");
  await eventually("it to sleep", () => /^Name:\tsleep$.*^State:\tS/ms.test(status()));
  const held = readdirSync(`/proc/${pid}/fd`).map((fd) => readlinkSync(`/proc/${pid}/fd/${fd}`));
  assert.match(held.join(" "), /^\/dev\/null pipe:\S+ pipe:\S+$/);
  assert.match(status(), /^SigBlk:\t0+\nSigIgn:\t\w+[08]0{7}$/m); // above 31 they are libc's own
  await tab.play("bird.rename", { bird: "1", name: "Meanwhile" });

  await daemon.stop();
  assert.ok(hasEnded(pid));
});

test("backups go on during a slow command, which keeps its file and then gets a newer one", async (t) => {
  const script = 'until [ -e go ]; do sleep 0.05; done; test -s "$LOFTD_BACKUP"';
  const { daemon, file } = await stage(t, script, { "backup-interval-s": 1, "backups-kept": 1 });
  const first = await logged(daemon, "backup");
  const third = await logged(daemon, "backup", 3);
  writeFileSync(file("go"), "");
  assert.equal((await logged(daemon, "backup_command")).file, first.file);
  assert.ok((await logged(daemon, "backup_command", 2)).file >= third.file);
  assert.ok(!logOf(daemon).some(({ level }) => level === "error"));
});
