import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { admin, logged, manualPage, metricsOf } from "../support/admin.mjs";
import { CLIENT_DIR, scratchFolder, startDaemon } from "../support/daemon.mjs";
import { newGuest, newTab, Player } from "../support/player.mjs";
import { assertFails } from "../support/program.mjs";
import { eventually } from "../support/timeouts.mjs";

const PROMTOOL = fileURLToPath(new URL("../../../build/promtool", import.meta.url));

/** A daemon that serves metrics, and a client of that address. */
async function watchedDaemon(t) {
  const daemon = await startDaemon(t, { "metrics-listen": "127.0.0.1:0" });
  const { metrics } = await logged(daemon, "started");
  return { daemon, scraper: new Player({ url: `http://${metrics}`, faults: daemon.faults }) };
}

test("by default no metrics are served", async (t) => {
  const daemon = await startDaemon(t);
  assert.equal((await logged(daemon, "started")).metrics, undefined);
  assert.equal((await new Player(daemon).get("/metrics")).outcome, "404 not_found");
});

test("metrics are served only on their own address, which serves nothing else", async (t) => {
  const { daemon, scraper } = await watchedDaemon(t);
  const { status, headers } = await scraper.get("/metrics");
  assert.equal(status, 200);
  assert.match(headers["content-type"], /^text\/plain; version=0\.0\.4/);

  const player = await newGuest(daemon);
  const host = new URL(scraper.daemon.url).host;
  assert.equal((await player.get("/metrics")).outcome, "404 not_found");
  assert.equal((await player.get("/metrics", { host })).outcome, "404 not_found");

  scraper.cookie = player.cookie;
  for (const page of ["/", "/index.html", "/api/me", "/healthz"]) {
    assert.equal((await scraper.get(page)).outcome, "404 not_found", page);
  }
  assert.equal((await scraper.post("/api/guest")).outcome, "404 not_found");
  await assert.rejects(scraper.tryConnect(), /closed with 1006/);
});

test("a metrics address that is taken or malformed is named", async (t) => {
  const taken = new URL((await startDaemon(t)).url).host;
  const database = path.join(scratchFolder(t), "realm.db");
  const serve = ["serve", "--db", database, "--client-dir", CLIENT_DIR, "--listen", "127.0.0.1:0"];
  assertFails([...serve, "--metrics-listen", taken], new RegExp(`${taken}.*in use`));
  assertFails([...serve, "--metrics-listen", "nonsense"], /nonsense/);
});

test("metrics count what happened", async (t) => {
  const daemon = await startDaemon(t);
  const player = await newGuest(daemon);
  const [tab, second, other] = [
    await player.connect(),
    await player.connect(),
    await newTab(daemon),
  ];
  const before = metricsOf(daemon);
  for (const name of ["Pip", "Pop", "Pup"]) {
    await tab.play("bird.rename", { bird: "1", name });
  }
  await second.play("shop.browse");
  await other.refusal("trap.begin");
  await other.refusal("trap.begin");
  await other.sendText('{"id": 9, "type": "made.up\\"} 1"}');
  await player.get("/nowhere");
  await new Player(daemon).tryConnect();

  const after = await eventually("only the sockets to be open", () => {
    const metrics = metricsOf(daemon);
    return metrics.loftd_connections === 3 && metrics;
  });
  const counters = Object.entries(after).filter(([name]) => name.includes("_total{"));
  assert.deepEqual(Object.fromEntries(counters), {
    'loftd_commands_total{type="bird.rename"}': 3,
    'loftd_commands_total{type="shop.browse"}': 1,
    'loftd_refusals_total{code="no_trap"}': 2,
    'loftd_refusals_total{code="unknown_command"}': 1,
    'loftd_refusals_total{code="not_found"}': 1,
    'loftd_refusals_total{code="not_logged_in"}': 1,
  });
  assert.equal(after.loftd_players_online, 2);
  for (const name of ["loftd_commit_seconds", "loftd_loop_lag_seconds"]) {
    assert.ok(after[`${name}_count`] >= before[`${name}_count`] + 3);
    assert.ok(after[`${name}_sum`] > before[`${name}_sum`]);
    assert.equal(after[`${name}_bucket{le="+Inf"}`], after[`${name}_count`]);
  }

  await Promise.all([tab, second, other].map((each) => each.close()));
  await eventually("all to be gone", () => metricsOf(daemon).loftd_players_online === 0);
  const { loftd_database_bytes, loftd_wal_bytes } = metricsOf(daemon);
  assert.equal(loftd_database_bytes, statSync(daemon.database).size);
  assert.equal(loftd_wal_bytes, statSync(`${daemon.database}-wal`).size);
});

test("metrics pass promtool, and are those of the guide", async (t) => {
  const { daemon, scraper } = await watchedDaemon(t);
  const assertPasses = (input) => {
    const run = spawnSync(PROMTOOL, ["check", "metrics"], { input, encoding: "utf8" });
    assert.deepEqual([run.status, run.stdout + run.stderr], [0, ""]);
  };
  assertPasses(admin(daemon, "metrics"));

  const tab = await newTab(daemon);
  await tab.settle();
  await tab.refusal("trap.begin");
  const text = (await scraper.get("/metrics")).bytes.toString();
  assertPasses(text);
  const pairs = (source, pattern) => [...source.matchAll(pattern)].map((match) => match.slice(1));
  assert.deepEqual(
    pairs(text, /^# TYPE (\w+) (\w+)$/gm),
    pairs(manualPage("reference/logs-and-metrics.md"), /^\| `(loftd_\w+)` \| (\w+) \|/gm),
  );
});
