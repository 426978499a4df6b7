// A daemon to measure, a bare tab on it, and a table of what each request cost.

import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { startDaemon } from "../../tests/e2e/support/daemon.mjs";
import { newTab } from "../../tests/e2e/support/player.mjs";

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

/** A player renames a bird every 2 ms, which is a commit each time, until just after `activity`. */
export async function longestWaitDuring(activity) {
  const tab = await newTab(daemon);
  const [bird] = tab.birds();
  await tab.play("bird.rename", { bird, name: "Pip" }); // compiles this side's schema checks
  let over = false;
  const finished = activity().finally(() => {
    over = true;
  });
  let longest = 0;
  for (let count = 0, after = 0; after < 200; count++, after += over ? 1 : 0) {
    const began = performance.now();
    await tab.play("bird.rename", { bird, name: `Pip ${count}` });
    longest = Math.max(longest, performance.now() - began);
    await pause(2);
  }
  await finished;
  tab.socket.close();
  return longest;
}

export function join(player) {
  return player.connect({ client: "bench", bare: true });
}

/** Worst first. */
export function printTimes() {
  console.table(rows.splice(0).sort((a, b) => b["CPU, µs"] - a["CPU, µs"]));
}
