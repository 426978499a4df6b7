// Times a bystander's commands while another address floods a realm that has the default limits.
// Usage: node tools/bench/fairness.mjs [SECONDS for each flood] [part of a flood's name]

import { fork } from "node:child_process";
import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { CLIENT_DIR, DEFAULT_LIMITS } from "../../tests/e2e/support/daemon.mjs";
import { newGuest, newPlayer, PASSWORD } from "../../tests/e2e/support/player.mjs";
import { floods } from "./floods.mjs";

const TARGET_MS = 20;
const ACCOUNTS = 50;
const BYSTANDERS = 8;
/** Each bystander's, which is within a player's rate. */
const PAUSE_MS = 40;

function largestFile() {
  const size = (name) => statSync(`${CLIENT_DIR}/assets/${name}`).size;
  return `/assets/${readdirSync(`${CLIENT_DIR}/assets`).sort((a, b) => size(b) - size(a))[0]}`;
}

/** Commands go by the clock, answered or not, so that a stall counts for all that it holds up. */
async function standBy({ socket, snapshot, birds }, seconds, delayMs) {
  const sentAt = new Map();
  const waits = [];
  socket.on("message", (text) => {
    const { type, id, ok } = JSON.parse(text);
    if (type === "reply") {
      waits.push(ok ? performance.now() - sentAt.get(id) : Number.POSITIVE_INFINITY);
      sentAt.delete(id);
    }
  });
  await sleep(delayMs);
  const endsAt = performance.now() + seconds * 1000;
  for (let id = snapshot.last_id + 1; performance.now() < endsAt; id++) {
    sentAt.set(id, performance.now());
    socket.send(JSON.stringify({ id, type: "bird.rename", bird: birds[0], name: `Pip ${id}` }));
    await sleep(PAUSE_MS);
  }
  await sleep(200);
  socket.terminate();
  return [...waits, ...[...sentAt.values()].map((at) => performance.now() - at)];
}

async function measure({ daemon, daemonCpuNs, join }, bystanders, flood, seconds) {
  await daemon.stop();
  await daemon.start(DEFAULT_LIMITS);
  const lines = await Promise.all(bystanders.map(join));
  const flooder = fork(fileURLToPath(import.meta.url), { timeout: (seconds + 10) * 1000 });
  const exited = once(flooder, "exit");
  await once(flooder, "message");
  flooder.send(flood);

  const [cpuBefore, began] = [daemonCpuNs(), performance.now()];
  const each = lines.map((line, i) => standBy(line, seconds, (i * PAUSE_MS) / lines.length));
  const waits = (await Promise.all(each)).flat().sort((a, b) => a - b);
  const busy = (daemonCpuNs() - cpuBefore) / 1e6 / (performance.now() - began);
  if (!flooder.kill()) {
    throw new Error(`The flood of ${flood.name} ended early.`);
  }
  await exited;
  const at = (quantile) => Number(waits[Math.floor((waits.length - 1) * quantile)].toFixed(1));
  return {
    "CPU, %": Math.round(100 * busy),
    "median, ms": at(0.5),
    "p99, ms": at(0.99),
    "worst, ms": at(1),
  };
}

async function conduct(seconds = 10, only = "") {
  const stopwatch = await import("./timing.mjs"); // which starts the daemon
  const { daemon } = stopwatch;
  try {
    const logins = Array.from({ length: ACCOUNTS }, (_, i) => ({
      name: `Greedy ${i}`,
      password: PASSWORD,
    }));
    const greedy = await Promise.all(logins.map(({ name }) => newPlayer(daemon, name)));
    const bystanders = await Promise.all(
      Array.from({ length: BYSTANDERS }, () => newGuest(daemon)),
    );
    const cookies = greedy.map(({ cookie }) => cookie);
    const realm = { url: daemon.url, cookies, logins, largestFile: largestFile() };

    const rows = {};
    for (const name of Object.keys(floods).filter((each) => each.includes(only))) {
      rows[name] = await measure(stopwatch, bystanders, { name, realm }, Number(seconds));
    }
    console.table(rows);
    const worst = Math.max(...Object.values(rows).map((row) => row["p99, ms"]));
    const verdict = worst < TARGET_MS ? "met" : "MISSED";
    console.log(`The worst p99 is ${worst} ms. The target of ${TARGET_MS} ms is ${verdict}.`);
  } finally {
    await stopwatch.cleanUp();
  }
}

if (process.send) {
  process.on("disconnect", () => process.exit());
  process.on("message", ({ name, realm }) => floods[name](realm));
  process.send("ready");
} else {
  await conduct(...process.argv.slice(2));
}
