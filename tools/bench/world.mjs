// The shared world's parts of the benchmark of a large realm.

import { on, once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { daemon, daemonCpuNs, join, printTimes, time } from "./timing.mjs";

const DERBY_PAGE_ROWS = 20;
const SEARCHES = {
  "all, cheapest first": {},
  "all, best first": { sort: "best", by_potential: true },
  "all, newest first": { sort: "newest_bird" },
  "a breed, a colour and a price": { breed: "helmet", colour: "black", price_most: 900 },
  "two stats and a sex": { speed: 50, stamina: 55, sex: "hen", sort: "best" },
  "nothing that exists": { intelligence: 100 },
};

export async function timeSearches(player) {
  const tab = await join(player);
  for (const [label, filters] of Object.entries(SEARCHES)) {
    const { total } = (await tab.play("market.search", filters)).result;
    await time(`market.search, ${label} (${total} match)`, () =>
      tab.play("market.search", filters),
    );
  }
  for (const page of [0, 49]) {
    const query = { board: "racing", page };
    const { lofts } = (await tab.play("leaderboard.read", query)).result;
    await time(`leaderboard.read of ${lofts}, page ${page}`, () =>
      tab.play("leaderboard.read", query),
    );
  }
  await tab.close();
  printTimes();
}

export async function timeStrains(player) {
  const tab = await join(player);
  const [bird] = tab.birds();
  await time("strain.name", (run) => tab.play("strain.name", { name: `Moonrise ${run}` }));
  await time("note.write", (run) => tab.play("note.write", { bird, text: `Note ${run}` }));
  await time("note.read", () => tab.play("note.read", { bird }));
  await time("register.read, all breeds", () => tab.play("register.read"));
  await time("register.read, one breed", () => tab.play("register.read", { breed: "helmet" }));
  await tab.close();
  printTimes();
}

/** The player is on a street, and is not the keeper of loft 1. */
export async function timeStreetTalk(player) {
  const tab = await join(player);
  const rooms = { town: {}, street: { channel: "street" }, loft: { channel: "loft", keeper: "1" } };
  for (const [name, room] of Object.entries(rooms)) {
    const say = () => tab.play("chat.say", { text: "Good flying!", ...room });
    await time(`chat.say, ${name}`, say, 1100); // until each room is full
    await time(`chat.listen, ${name}`, () => tab.play("chat.listen", { on: true, ...room }));
  }
  await time(
    "a note on a loft that sleeps, with its mail",
    (run) =>
      tab.play("chat.say", { text: "Fine birds", channel: "loft", keeper: `${2 * run + 3}` }),
    50,
  );
  await time("street.invite", () => tab.play("street.invite"));
  const { invitation } = (await tab.play("street.invite")).result;
  await time("GET /api/street-invitation", () =>
    player.get(`/api/street-invitation/${invitation}`),
  );
  await tab.close();
  printTimes();
}

export async function timeChat(players, lines = 20) {
  const tabs = [];
  for (const player of players) {
    tabs.push(await join(player));
    await tabs.at(-1).play("chat.listen", { on: true });
    tabs.at(-1).socket.removeAllListeners("message"); // parsing each line would count as a wait
  }
  const cpuBefore = daemonCpuNs();
  const began = performance.now();
  for (let line = 0; line < lines; line++) {
    const heard = tabs.map(({ socket }) => nextBroadcast(socket));
    tabs[0].socket.send(
      JSON.stringify({ id: 1000 + line, type: "chat.say", text: "Good flying!" }),
    );
    await Promise.all(heard);
  }
  const cpuMs = (daemonCpuNs() - cpuBefore) / 1e6 / lines;
  const wallMs = (performance.now() - began) / lines;
  console.log(
    `a chat line to ${tabs.length} listeners: ${cpuMs.toFixed(1)} ms of CPU, ` +
      `and ${wallMs.toFixed(1)} ms until the last has it`,
  );
  await Promise.all(tabs.map((tab) => tab.close()));
}

async function nextBroadcast(socket) {
  while (!(await once(socket, "message"))[0].includes('"broadcast"')) {
    // Its own loft's ticks go by.
  }
}

/** Waits for the last heat, by watching it. */
export async function raceIsSettled(player) {
  const [{ last }] = daemon.sql("SELECT max(id) AS last FROM heats");
  const tab = await join(player);
  await tab.play("contest.watch", { heat: String(last) });
  while (!(await once(tab.socket, "message"))[0].includes('"phase":"settled"')) {
    // It starts, and runs.
  }
  await tab.close();
}

async function timeQueries(player, queries) {
  const tab = await join(player);
  for (const [type, fields] of queries) {
    await time(`${type} ${JSON.stringify(fields)}`, () => tab.play(type, fields));
  }
  await tab.close();
  printTimes();
}

export function timeForecasts(player) {
  return timeQueries(player, [
    ["contest.preview", { contest: "club" }],
    ["derby.preview", {}],
  ]);
}

export function timeDerbyResults(player, field) {
  return timeQueries(player, [
    ["derby.results", { season: 1 }],
    ["derby.results", { season: 1, page: Math.floor(field / DERBY_PAGE_ROWS) }],
    ["derby.roll", {}],
  ]);
}

/** Waits until the last place of the first Derby is taken. */
export async function derbyIsSettled(player) {
  const tab = await join(player);
  const results = async (page) => (await tab.play("derby.results", { season: 1, page })).result;
  for (let isOver = false; !isOver; await pause(100)) {
    const { field } = await results(0);
    isOver =
      (await results(Math.floor((field - 1) / DERBY_PAGE_ROWS))).rows.at(-1)?.place === field;
  }
  await tab.close();
}

export async function timeStreet(player) {
  const tab = await join(player);
  const [{ id }] = (await tab.play("street.read")).result.mixes;
  await tab.close();
  await timeQueries(player, [
    ["street.read", {}],
    ["mix.read", { mix: id }],
  ]);
}

/** Waits until the player's street has flown a round. Streets fly in the order of their ids. */
export async function roundIsFlown(player) {
  const tab = await join(player);
  for await (const [message] of on(tab.socket, "message")) {
    if (message.includes('"street_changed"')) {
      break;
    }
  }
  await tab.close();
}
