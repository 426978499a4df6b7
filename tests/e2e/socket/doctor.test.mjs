import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import http from "node:http";
import path from "node:path";
import { test } from "node:test";
import { admin, logged } from "../support/admin.mjs";
import { reserveCaddy } from "../support/caddy.mjs";
import { atEnd } from "../support/cleanup.mjs";
import { LOFTD, scratchFolder, startDaemon } from "../support/daemon.mjs";
import { Player } from "../support/player.mjs";
import { assertFails } from "../support/program.mjs";

/** Its report. Each finding that is not ok must have a remedy, and the status must agree. */
async function doctor(daemon, env = {}) {
  const [status, report] = await new Promise((resolve) => {
    const done = (error, stdout) => resolve([error?.code ?? 0, stdout]);
    execFile(LOFTD, ["doctor", "--db", daemon.database], { env: { ...process.env, ...env } }, done);
  });
  assert.doesNotMatch(report, /^(warn|FAIL) .*\n(?! +-> )/m);
  assert.equal(status, /^FAIL /m.test(report) ? 1 : 0, report);
  return report;
}

/** A proxy on loopback, which answers with its `handle`. */
async function startProxy(t) {
  const proxy = http.createServer((request, response) => proxy.handle(request, response));
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  atEnd(t, () => proxy.close());
  return Object.assign(proxy, { url: `http://127.0.0.1:${proxy.address().port}` });
}

/** Like nginx without its three lines for websockets, it passes no Upgrade on. */
const forwardTo = (daemon, headers) => (request, response) =>
  http.get(daemon.url + request.url, { headers, agent: false }, (answer) =>
    answer.pipe(response.writeHead(answer.statusCode)),
  );

test("behind Caddy it checks the certificate, the trust in the proxy and the websocket", async (t) => {
  const caddy = await reserveCaddy(t);
  const north = await startDaemon(t, {
    "public-url": `${caddy.url}/north/`,
    "trusted-proxy": "127.0.0.1",
    "backup-command": "true",
  });
  const south = await startDaemon(t, { "public-url": `${caddy.url}/south` });
  await caddy.start({ north, south });
  admin(north, "backup");
  await logged(north, "backup_command");

  const trusting = { SSL_CERT_FILE: caddy.authority };
  const report = await doctor(north, trusting);
  for (const line of [
    /^ok +url +https:\S+ leads to this realm/m,
    /^ok +proxy +127\.0\.0\.1 is trusted/m,
    /^ok +proxy +Requests for a websocket reach/m,
    /^ok +backups +The newest is .* and sound/m,
    /^ok +copies +The backup command last succeeded/m,
  ]) {
    assert.match(report, line);
  }
  assert.doesNotMatch(report, /FAIL/);
  assert.match(
    await doctor(south, trusting),
    /^FAIL +proxy +It is not trusted.*\n.*Add 127\.0\.0\.1/m,
  );
  assert.match(await doctor(north), /^FAIL +url .*fails the TLS handshake/m);
});

test("it names what is wrong with a proxy", async (t) => {
  const proxy = await startProxy(t);
  const daemon = await startDaemon(t, { "public-url": proxy.url, "trusted-proxy": "127.0.0.1" });
  const other = await startDaemon(t);
  const answering = (status, headers) => (_, response) => response.writeHead(status, headers).end();
  for (const [handle, finding] of [
    [
      forwardTo(daemon, { "x-forwarded-for": "192.0.2.1" }),
      /^FAIL +proxy +It does not pass websockets/m,
    ],
    [
      forwardTo(daemon, { "x-real-ip": "192.0.2.1" }),
      /^FAIL +proxy +It does not name its clients/m,
    ],
    [forwardTo(other), /^FAIL +url .* leads to another realm/m],
    [answering(502), /^FAIL +url .* answers 502/m],
    [answering(308, { location: daemon.url }), /^FAIL +url .* redirects/m],
    [answering(401), /^warn +url .* answers 401/m],
    [answering(502, { date: new Date(0.5e12).toUTCString() }), /^warn +clock +It differs/m],
    [(request) => request.socket.destroy(), /^FAIL +url .*cannot be reached/m],
  ]) {
    proxy.handle = handle;
    assert.match(await doctor(daemon), finding);
  }
});

test("a new realm passes, with warnings of what a public one would lack", async (t) => {
  const daemon = await startDaemon(t);
  chmodSync(daemon.database, 0o644);
  await new Player(daemon).get("/healthz", { "x-forwarded-for": "192.0.2.1" });
  const report = await doctor(daemon);
  for (const line of [
    /^warn +url +There is no --public-url/m,
    /^warn +proxy +Requests with a proxy's headers have come from 127\.0\.0\.1/m,
    /^\w+ +disk +[\d.]+ .iB of [\d.]+ .iB is free/m,
    /^warn +disk .* open to every user/m,
    /^warn +backups .* has none of this realm yet/m,
    /^warn +copies +The daemon copies no backup off/m,
    /^No check failed/m,
  ]) {
    assert.match(report, line);
  }
});

test("it finds a backup that failed, is old or is damaged, and a command that failed", async (t) => {
  const folder = path.join(scratchFolder(t), "unmounted/backups");
  const daemon = await startDaemon(t, {
    "backup-dir": folder,
    "backup-command": "echo wrong password >&2; exit 12",
  });
  admin(daemon, "backup");
  await logged(daemon, "backup_failed");
  assert.match(await doctor(daemon), /^FAIL +backups +The latest try failed: .*No such file/m);

  mkdirSync(path.dirname(folder));
  admin(daemon, "backup");
  const { file } = await logged(daemon, "backup_command_failed");
  const old = file.replace(/\d{8}-\d{6}\.db$/, "20200101-000000.db");
  renameSync(file, old);
  const report = await doctor(daemon);
  assert.match(report, /^FAIL +backups +The newest is \d+ days old/m);
  assert.match(report, /^FAIL +copies .*status 12\. It printed: wrong password$/m);
  assert.doesNotMatch(report, /latest try/);

  writeFileSync(old, "rotten");
  assert.match(await doctor(daemon), /^FAIL +backups +The newest, \S+ fails its check/m);
});

test("with no daemon it says so, and still finds a clock that is behind", async (t) => {
  const daemon = await startDaemon(t);
  await daemon.stop();
  daemon.sql("UPDATE realm SET wall_ms = wall_ms + 8.5 * 3600000");
  const report = await doctor(daemon);
  assert.match(report, /^FAIL +daemon +None is running/m);
  assert.match(report, /^FAIL +clock +It is 8 hours behind/m);
  assertFails(["doctor", "--db", `${daemon.database}.missing`], /No such file/);
});
