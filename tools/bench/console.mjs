// Times each page of the console, and its acts on many accounts, in a realm with a busy year's records.

import { execFileSync } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { LOFTD } from "../../tests/e2e/support/daemon.mjs";
import { Player } from "../../tests/e2e/support/player.mjs";
import { ADMIN_COMMANDS } from "../../tests/e2e/support/protocol.mjs";
import { NOTORIOUS } from "./community.mjs";
import { daemon, daemonCpuNs, longestWaitDuring } from "./timing.mjs";

const RUNS = 10;
const MANY = 100;
const FILTERS = ["all", "named", "guest", "online", "muted", "banned", "staff"];
const PLAYER_PARTS = ["", "-ledger", "-deals", "-lines", "-reports", "-sharers"];

const player = `${NOTORIOUS}`;
const midway = (id) => ({ before: `${id}` });

/** A page's requests, with the ones that its filters and its later pages make. */
const PAGES = {
  Overview: [{ type: "overview" }],
  Players: FILTERS.flatMap((filter) => [
    { type: "players", filter },
    { type: "players", filter, ...midway(50_000) },
  ]),
  "Players, by name": FILTERS.flatMap((filter) =>
    ["keeper 77", "k", "nobody has this name"].map((name) => ({ type: "players", filter, name })),
  ),
  "A player": [
    { type: "show", player },
    ...PLAYER_PARTS.map((part) => ({ type: `player${part}`, player })),
    ...PLAYER_PARTS.slice(1).map((part) => ({ type: `player${part}`, player, ...midway(5000) })),
  ],
  Reports: ["open", "handled"].flatMap((state) => [
    { type: "reports", state },
    { type: "reports", state, ...midway(8500) },
  ]),
  Chat: [{ type: "recent-chat" }, { type: "recent-chat", street: "1" }],
  Streets: [{ type: "streets" }],
  Blocklists: [{ type: "removed-names" }, { type: "address-bans" }],
  Audit: [{}, midway(100_000), { about: player }, { by: "keeper 5000" }, { action: "role" }].map(
    (fields) => ({ type: "audit", ...fields }),
  ),
  Settings: [{ type: "settings" }],
  Invitations: [{ type: "invites" }],
};

const ACTS = [
  { type: "mute" },
  { type: "tell", text: "Please read the rules." },
  { type: "ban-addresses-of" },
  { type: "unsay-all" },
  { type: "reset-names" },
  { type: "ban" },
  { type: "unban" },
  { type: "grant", coins: 5 },
  { type: "take", coins: 5 },
];

/** Gives the answer, and notes the request's cost. No schema is checked, which would hold up the bystander. */
async function send({ cookie }, command, costs) {
  const [cpuBefore, began] = [daemonCpuNs(), performance.now()];
  const request = { method: "POST", headers: { cookie }, body: JSON.stringify(command) };
  const response = await fetch(`${daemon.url}/api/admin`, request);
  const answer = await response.json();
  const answerMs = performance.now() - began;
  if (!response.ok) {
    throw new Error(`${request.body}: ${answer.error.message}`);
  }
  await daemon.idle();
  costs.push({ command, answerMs, cpuMs: (daemonCpuNs() - cpuBefore) / 1e6 });
  return answer;
}

/** A search answers a part at a time, and its page waits until one has rows or is the last. */
async function sendWhole(staff, command, costs) {
  const first = costs.length;
  let answer = await send(staff, command, costs);
  while (answer.next && answer.rows?.length === 0) {
    answer = await send(staff, { ...command, before: answer.next }, costs);
  }
  costs.at(-1).answerMs = costs.slice(first).reduce((sum, cost) => sum + cost.answerMs, 0);
}

async function sendEach(staff, commands, costs) {
  for (const command of commands) {
    await sendWhole(staff, command, costs);
  }
}

/** As the console does: the server takes as many as it has time for, and is then asked again. */
async function actOnMany(staff, act, firstId, costs) {
  const players = Array.from({ length: MANY }, (_, i) => `${firstId + 10 * i}`);
  while (players.length > 0) {
    const { results } = await send(staff, { ...act, players }, costs);
    players.splice(0, results.length);
  }
}

/** CPU time is measured alone. The bystander then joins in. */
async function measure(name, work, firstUse = []) {
  const costs = [];
  await work(costs, 0);
  const waitMs = await longestWaitDuring(() => work([], 1));
  costs.sort((one, other) => one.cpuMs - other.cpuMs);
  const { players: _, ...heaviest } = costs.at(-1).command;
  const rounded = (ms) => Number(ms.toFixed(1));
  return {
    name,
    "median CPU, ms": rounded(costs[Math.floor(costs.length / 2)].cpuMs),
    "most CPU": rounded(costs.at(-1).cpuMs),
    "most on first use": rounded(Math.max(0, ...firstUse.map((cost) => cost.cpuMs))),
    "slowest answer": rounded(Math.max(...costs.map((cost) => cost.answerMs))),
    "bystander's wait": rounded(waitMs),
    heaviest: Object.values(heaviest).join(" "),
  };
}

/** The guest comes in by a login link, and then each of their birds and their ledger change. */
async function playAs(staff, player) {
  const { message } = await send(staff, { type: "login-link", player }, []);
  const guest = new Player(daemon);
  await guest.post("/api/use-link", { code: message.trim().split("/").at(-1) });
  const tab = await guest.connect();
  for (const bird of tab.birds()) {
    await tab.play("bird.rename", { bird, name: `Pip ${bird}` });
  }
  await send(staff, { type: "grant", player, coins: 5 }, []);
}

/** Two full pages, of lofts with writes that the tables have yet to get. */
async function measureDeferred(staff) {
  await daemon.stop();
  await daemon.start({ "defer-writes-from": 1 });
  for (let i = 0; i < MANY; i++) {
    await playAs(staff, `${80_003 + 200 * i}`);
  }
  return measure("Players online, with writes deferred", (costs, round) =>
    send(staff, { type: "players", filter: "online", ...midway(100_000 - 10_000 * round) }, costs),
  );
}

/** `staff` has the cookie of "keeper 10", who becomes an admin. It starts the stopped daemon. */
export async function timeConsole(staff) {
  execFileSync(LOFTD, ["admin", "--db", daemon.database, "role", "keeper 10", "admin"]);
  await daemon.start({ "backup-interval-s": 0 });
  const rows = [];
  for (const [name, commands] of Object.entries(PAGES)) {
    const firstUse = [];
    await sendEach(staff, commands, firstUse);
    const runs = Array(RUNS).fill(commands).flat();
    rows.push(await measure(name, (costs) => sendEach(staff, runs, costs), firstUse));
  }
  for (const act of ACTS) {
    const work = (costs, round) => actOnMany(staff, act, 98_001 + round, costs);
    rows.push(await measure(`${act.type}, ${MANY} accounts`, work));
  }
  const onOne = ACTS.map((act) => ({ ...act, player }));
  rows.push(
    await measure("Each of those, on the heaviest player", (costs) =>
      sendEach(staff, onOne, costs),
    ),
  );
  const deleteTen = (costs, round) => {
    const ids = Array.from({ length: RUNS }, (_, i) => `${200 + round + 9000 * i}`);
    const deletions = ids.map((id) => ({ type: "delete", player: id }));
    return sendEach(staff, deletions, costs);
  };
  rows.push(await measure("delete", deleteTen), await measureDeferred(staff));
  console.table(rows);
  const idleWaitMs = await longestWaitDuring(() => pause(1000));
  console.log(`With no console, the bystander's longest wait was ${idleWaitMs.toFixed(1)} ms.`);

  const timed = Object.values(PAGES).flatMap((commands) => commands.map(({ type }) => type));
  const missed = Object.keys(ADMIN_COMMANDS).filter(
    (type) => ADMIN_COMMANDS[type].readOnly && !timed.includes(type),
  );
  console.log(`The console's reads that were not timed: ${missed.join(", ") || "none"}`);
}
