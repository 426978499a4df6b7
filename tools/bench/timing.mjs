// A daemon to measure, a bare tab on it, and a table of what each request cost.

import { readdirSync, readFileSync } from "node:fs";
import { startDaemon } from "../../tests/e2e/support/daemon.mjs";

const RUNS = 200;
const rows = [];
const cleanUps = [];

export const daemon = await startDaemon({ after: (each) => cleanUps.push(each) });

export function cleanUp() {
  return Promise.all(cleanUps.map((each) => each()));
}

export function daemonCpuNs() {
  const tasks = `/proc/${daemon.process.pid}/task`;
  const times = readdirSync(tasks).map((id) => readFileSync(`${tasks}/${id}/schedstat`, "utf8"));
  return times.reduce((sum, text) => sum + Number.parseInt(text, 10), 0);
}

export async function time(label, action, runs = RUNS) {
  const trips = [];
  const cpuBefore = daemonCpuNs();
  for (let run = 0; run < runs; run++) {
    const began = performance.now();
    await action(run);
    trips.push(performance.now() - began);
  }
  trips.sort((a, b) => a - b);
  rows.push({
    feature: label,
    "CPU, µs": Math.round((daemonCpuNs() - cpuBefore) / runs / 1000),
    "median, ms": Number(trips[Math.floor(runs / 2)].toFixed(2)),
    "p99, ms": Number(trips[Math.floor(runs * 0.99)].toFixed(2)),
  });
}

export function join(player) {
  return player.connect({ client: "bench", bare: true });
}

/** Worst first. */
export function printTimes() {
  console.table(rows.splice(0).sort((a, b) => b["CPU, µs"] - a["CPU, µs"]));
}
