// Holds the shipped alert rules and dashboard to promtool, to the daemon's metrics and to the manual.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { admin, manualPage } from "../support/admin.mjs";
import { scratchFolder, startDaemon } from "../support/daemon.mjs";

const fromRoot = (file) => fileURLToPath(new URL(`../../../${file}`, import.meta.url));
const RULES_FILE = fromRoot("packaging/prometheus-alerts.yml");
const RULES = readFileSync(RULES_FILE, "utf8");
const DASHBOARD = readFileSync(fromRoot("packaging/grafana-dashboard.json"), "utf8");
const ALERTS = captures(RULES, /alert: (\w+)/g);

function captures(text, pattern) {
  return [...text.matchAll(pattern)].map((match) => match[1]);
}

/** JSON is YAML too. */
function fileOf(t, value) {
  const file = path.join(scratchFolder(t), "input.yml");
  writeFileSync(file, JSON.stringify(value));
  return file;
}

function assertAccepted(...words) {
  const run = spawnSync(fromRoot("build/promtool"), words, { encoding: "utf8" });
  assert.equal(run.status, 0, run.stdout + run.stderr);
}

test("the rules and the dashboard name only metrics that exist", async (t) => {
  const types = admin(await startDaemon(t), "metrics").matchAll(/^# TYPE (\w+) (\w+)$/gm);
  const names = [...types].map(([, name, type]) =>
    type === "histogram" ? `${name}_bucket` : name,
  );
  for (const text of [RULES, DASHBOARD]) {
    const named = captures(text, /\b(loftd_\w+)/g);
    assert.ok(named.length > 0);
    assert.deepEqual(
      named.filter((name) => !names.includes(name)),
      [],
    );
  }
  assert.deepEqual(captures(manualPage("operators/monitoring.md"), /^\| `(\w+)`/gm), ALERTS);
});

test("promtool accepts the rules, and each query of the dashboard", (t) => {
  const rules = JSON.parse(DASHBOARD)
    .panels.flatMap(({ targets }) => targets)
    .map(({ expr }, index) => ({
      record: `query${index}`,
      expr: expr.replace("$__rate_interval", "5m"),
    }));
  assertAccepted("check", "rules", RULES_FILE, fileOf(t, { groups: [{ name: "panels", rules }] }));
});

// Samples are a minute apart, from the start of 1970, for four hours.
const steady = (value) => `${value}+0x240`;
const rising = (step) => `0+${step}x240`;
const HEALTHY = {
  'up{job="loftkeeper"}': steady(1),
  loftd_backup_interval_seconds: steady(3600),
  loftd_last_backup_timestamp_seconds: rising(45),
  loftd_backup_command_configured: steady(1),
  loftd_backup_command_last_success_timestamp_seconds: rising(45),
  loftd_disk_bytes: steady(1000),
  loftd_disk_free_bytes: steady(110),
  loftd_lofts_set_aside: steady(0),
  loftd_wal_bytes: steady(16e6),
  'loftd_loop_lag_seconds_bucket{le="0.1"}': rising(100),
  'loftd_loop_lag_seconds_bucket{le="1"}': rising(100),
  'loftd_loop_lag_seconds_bucket{le="+Inf"}': rising(100),
};
const NO_BACKUP = { loftd_last_backup_timestamp_seconds: steady(0) };
const NO_COPY = { loftd_backup_command_last_success_timestamp_seconds: steady(0) };

test("each alert fires for its own fault, and none for a healthy realm", (t) => {
  const cases = [
    [undefined, {}],
    [undefined, { ...NO_COPY, loftd_backup_command_configured: steady(0) }],
    [undefined, { ...NO_BACKUP, ...NO_COPY, loftd_backup_interval_seconds: steady(0) }],
    ["LoftkeeperDown", { 'up{job="loftkeeper"}': steady(0) }],
    ["LoftkeeperBackupOverdue", NO_BACKUP],
    ["LoftkeeperCopyOverdue", NO_COPY],
    ["LoftkeeperDiskLow", { loftd_disk_free_bytes: steady(90) }],
    ["LoftkeeperLoftSetAside", { loftd_lofts_set_aside: steady(1) }],
    ["LoftkeeperCheckpointsBlocked", { loftd_wal_bytes: steady(3e8) }],
    ["LoftkeeperSlow", { 'loftd_loop_lag_seconds_bucket{le="0.1"}': rising(90) }],
  ];
  assert.deepEqual(cases.map(([alert]) => alert).filter(Boolean), ALERTS);
  const tests = cases.map(([alert, fault]) => ({
    input_series: Object.entries({ ...HEALTHY, ...fault }).map(([series, values]) => ({
      series,
      values,
    })),
    interval: "1m",
    promql_expr_test: [
      {
        expr: 'count by (alertname) (ALERTS{alertstate="firing"})',
        eval_time: "4h",
        exp_samples: alert ? [{ labels: `{alertname="${alert}"}`, value: 1 }] : [],
      },
    ],
  }));
  assertAccepted(
    "test",
    "rules",
    fileOf(t, { rule_files: [RULES_FILE], evaluation_interval: "5m", tests }),
  );
});
