// The shared world's parts of the benchmark of a large realm.

import { once } from "node:events";
import { daemon, daemonCpuNs, join, printTimes, time } from "./timing.mjs";

const SEARCHES = {
  "all, cheapest first": {},
  "all, best first": { sort: "best", by_potential: true },
  "all, newest first": { sort: "newest_bird" },
  "a breed, a colour and a price": { breed: "helmet", colour: "black", price_most: 900 },
  "two stats and a sex": { speed: 50, stamina: 55, sex: "hen", sort: "best" },
  "nothing that exists": { intelligence: 100 },
};

export async function timeSearches(player) {
  const { send, leave } = await join(player);
  for (const [label, filters] of Object.entries(SEARCHES)) {
    const { total } = (await send("market.search", filters)).result;
    await time(`market.search, ${label} (${total} match)`, () => send("market.search", filters));
  }
  for (const page of [0, 49]) {
    const query = { board: "racing", page };
    const { lofts } = (await send("leaderboard.read", query)).result;
    await time(`leaderboard.read of ${lofts}, page ${page}`, () => send("leaderboard.read", query));
  }
  await leave();
  printTimes();
}

export async function timeChat(players, lines = 20) {
  const sockets = [];
  for (const player of players) {
    sockets.push(await join(player));
    await sockets.at(-1).send("chat.listen", { on: true });
  }
  const cpuBefore = daemonCpuNs();
  const began = performance.now();
  for (let line = 0; line < lines; line++) {
    const heard = sockets.map(({ socket }) => nextBroadcast(socket));
    sockets[0].socket.send(
      JSON.stringify({ id: 1000 + line, type: "chat.say", text: "Good flying!" }),
    );
    await Promise.all(heard);
  }
  const cpuMs = (daemonCpuNs() - cpuBefore) / 1e6 / lines;
  const wallMs = (performance.now() - began) / lines;
  console.log(
    `a chat line to ${sockets.length} listeners: ${cpuMs.toFixed(1)} ms of CPU, ` +
      `and ${wallMs.toFixed(1)} ms until the last has it`,
  );
  await Promise.all(sockets.map(({ leave }) => leave()));
}

async function nextBroadcast(socket) {
  while (!(await once(socket, "message"))[0].includes('"broadcast"')) {
    // Its own loft's ticks go by.
  }
}

/** Waits for the last heat, by watching it. */
export async function raceIsSettled(player) {
  const [{ last }] = daemon.sql("SELECT max(id) AS last FROM heats");
  const { socket, send, leave } = await join(player);
  await send("contest.watch", { heat: String(last) });
  while (!(await once(socket, "message"))[0].includes('"phase":"settled"')) {
    // It starts, and runs.
  }
  await leave();
}
