// A daemon to measure, a bare socket to it, and a table of what each request cost.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import WebSocket from "ws";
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

/** A bare socket: the tests' own would add its schema checks to each round trip. */
export async function join(player) {
  const socket = new WebSocket(`${daemon.url.replace("http", "ws")}/ws?client=bench`, {
    headers: { cookie: player.cookie },
  });
  const receive = async () => JSON.parse((await once(socket, "message"))[0]);
  const snapshot = await receive();
  let id = snapshot.last_id;

  async function send(type, fields) {
    socket.send(JSON.stringify({ id: ++id, type, ...fields }));
    let reply = await receive();
    while (reply.type !== "reply") {
      reply = await receive();
    }
    if (!reply.ok) {
      throw new Error(`${type}: ${reply.error.message}`);
    }
    return reply;
  }
  function leave() {
    socket.close();
    return once(socket, "close");
  }
  return { socket, snapshot, birds: Object.keys(snapshot.state.birds), send, leave };
}

/** Worst first. */
export function printTimes() {
  console.table(rows.splice(0).sort((a, b) => b["CPU, µs"] - a["CPU, µs"]));
}
