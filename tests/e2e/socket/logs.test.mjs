import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { closeSync, constants, openSync } from "node:fs";
import { userInfo } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { admin, logged, logOf, manualPage, metricsOf } from "../support/admin.mjs";
import { scratchFolder, startDaemon } from "../support/daemon.mjs";
import { newGuest, newPlayer, newTab, PASSWORD, Player } from "../support/player.mjs";

test("each deed is one logfmt line, with no password, cookie or hash", async (t) => {
  const daemon = await startDaemon(t);
  const secrets = [PASSWORD, "a wrong guess", "a second password", "argon2"];
  const odette = await newPlayer(daemon, "Odette");
  const guest = await newGuest(daemon);
  await guest.post("/api/claim", { name: "Bruno", password: PASSWORD });
  const returning = new Player(daemon);
  await returning.logIn("Odette", "a wrong guess");
  await returning.logIn("Odette");
  secrets.push(...[odette, guest, returning].map(({ cookie }) => cookie.split("=")[1]));
  secrets.push(...daemon.sql("SELECT hex(token_hash) AS hash FROM logins").map(({ hash }) => hash));
  await odette.post("/api/password", { current: PASSWORD, password: "a second password" });
  secrets.push(admin(daemon, "reset-password", "Odette").trim().split("\n").at(-1));
  await guest.post("/api/delete", { password: PASSWORD });
  await daemon.stop();

  const by = (player) => ({ player, address: "127.0.0.1" });
  const lines = logOf(daemon).map(({ time, level, ...fields }) => {
    assert.match(`${time} ${level}`, /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ info$/);
    assert.ok(
      manualPage("reference/logs-and-metrics.md").includes(`\`${fields.event}\``),
      `the manual lacks ${fields.event}`,
    );
    return fields;
  });
  assert.deepEqual(lines, [
    { event: "started", database: daemon.database, listen: new URL(daemon.url).host },
    { event: "signup", ...by("1") },
    { event: "guest", ...by("2") },
    { event: "claim", ...by("2") },
    { event: "wrong_password", ...by("1") },
    { event: "login", ...by("1") },
    { event: "password_changed", ...by("1") },
    { event: "admin", admin: userInfo().username, action: "reset-password", player: "1" },
    { event: "account_deleted", ...by("2") },
    { event: "stopping", signal: "SIGTERM" },
  ]);
  for (const secret of secrets) {
    assert.ok(!daemon.stderr.toLowerCase().includes(secret.toLowerCase()), secret);
  }
});

test("text that looks like more of the log stays text", async (t) => {
  const daemon = await startDaemon(t);
  await daemon.stop();
  daemon.database = path.join(path.dirname(daemon.database), "a\nlevel=error \u001b[2J.db");
  await daemon.start({ db: daemon.database, "trusted-proxy": "127.0.0.1" });
  await newPlayer(daemon, "Odette", { "x-forwarded-for": '1.2.3.4" level=error' });
  const name = 'x" level=error \\';
  const text = '%s%n \\" event=stopping 🐦';
  admin(daemon, "rename", "Odette", name);
  admin(daemon, "announce", text);
  await daemon.stop();

  const [started, _proxyWarning, signup, rename, announce, ...rest] = logOf(daemon);
  assert.deepEqual(
    [started.database, signup.address, rename.detail, announce.detail, rest.length],
    [daemon.database, "127.0.0.1", name, text, 1],
  );
  assert.ok(!daemon.stderr.includes("\u001b"));
});

test("a value too long for a line is cut short, and its line stays whole", async (t) => {
  const daemon = await startDaemon(t);
  await daemon.stop();
  const folder = "\u0001".repeat(1200);
  await daemon.start({ "backup-interval-s": 1, "backup-dir": path.join(daemon.database, folder) });
  assert.match((await logged(daemon, "backup_failed")).cause, /^cannot write/);
});

test("a log that nobody reads, or whose reader has gone, does not hold up the game", async (t) => {
  const daemon = await startDaemon(t);
  await daemon.stop();
  const pipe = path.join(scratchFolder(t), "log");
  execFileSync("mkfifo", [pipe]);
  const reader = openSync(pipe, constants.O_RDONLY | constants.O_NONBLOCK);
  await daemon.start({}, ["sh", "-c", 'exec "$@" 2>"$0"', pipe]);
  const dropped = () => metricsOf(daemon).loftd_log_lines_dropped_total;
  assert.equal(dropped(), 0);

  while (dropped() === 0) {
    for (let i = 0; i < 10; i++) {
      admin(daemon, "announce", "🐦".repeat(250));
    }
  }
  await (await newTab(daemon)).settle();

  const before = dropped();
  closeSync(reader);
  await (await newTab(daemon)).settle();
  assert.equal(dropped(), before + 1);
});
