// The ways in which one address can lean on a realm. Each starts its loops, which run until the
// process ends. tools/bench/fairness.mjs runs one at a time, in a process of its own.

import { randomUUID } from "node:crypto";
import net from "node:net";
import WebSocket from "ws";
import { requestText, upgradeText } from "../../tests/e2e/support/raw-connection.mjs";

const FLOODER = "127.0.0.2";
/** The default limits of an address. */
const SOCKETS = 100;
const CONNECTIONS = 432;
const MARKS = `a${"\u0301\u0316".repeat(250)}`;
const COSTLIEST_DAY = {
  type: "lab.day",
  species: "hedgehog",
  mass_kg: 0.8,
  temperature_c: 15,
  night_drop_c: 5,
  diet: "balanced",
  portions: 8,
  exercise_minutes: 180,
  trip_m: 5000,
  visits: 6,
  days: 3,
};

function times(count, start) {
  for (let i = 0; i < count; i++) {
    start(i);
  }
}

/** `play` gets each socket once it has its snapshot. One that closes is opened again. */
function sockets({ url, cookies }, play, { count = SOCKETS, accounts = cookies.length } = {}) {
  function open(i, client) {
    const headers = { cookie: cookies[i % accounts] };
    const address = `${url.replace("http", "ws")}/ws?client=${client}`;
    const socket = new WebSocket(address, { headers, localAddress: FLOODER });
    socket.on("error", () => {}); // its close follows
    socket.on("close", () => open(i, client));
    socket.once("message", (text) => {
      const { last_id, state } = JSON.parse(text);
      let id = last_id;
      const send = (command) => socket.send(JSON.stringify({ id: ++id, ...command }));
      play({ socket, send, state, i });
    });
  }
  times(count, (i) => open(i, randomUUID()));
}

/** Keeps so many commands unanswered on each socket. */
function pipelined(command) {
  return ({ socket, send, state }) => {
    times(50, () => send(command(state)));
    socket.on("message", (text) => text.includes('"reply"') && send(command(state)));
  };
}

/** Sends each player's whole burst in the same instant, as often as that is never refused. */
function inBursts(perSocket, command) {
  return ({ socket, send, state, i }) => {
    function wait() {
      setTimeout(burst, 2100 - (Date.now() % 2100));
    }
    function burst() {
      if (socket.readyState === WebSocket.OPEN) {
        times(perSocket(i), () => send(command(state)));
        wait();
      }
    }
    wait();
  };
}

/** Writes these frames, which the library would send one at a time, as fast as they are taken. */
function frames(first, repeated) {
  const block = Buffer.concat(Array(10_000).fill(Buffer.from(repeated)));
  return ({ socket }) => {
    const write = (error) => error || socket._socket.write(block, (e) => setImmediate(write, e));
    socket._socket.write(Buffer.from(first), write);
  };
}

/** Sends each text on a connection of its own, and reads the answer, or only its start. */
function requests({ url }, textOf, { count = CONNECTIONS, hangUp = false } = {}) {
  const { hostname: host, port } = new URL(url);
  function open(i) {
    const socket = net.connect({ host, port, localAddress: FLOODER });
    socket.on("error", () => {}); // its close follows
    socket.on("close", () => open(i));
    socket.on("data", (bytes) => hangUp && bytes.includes("{") && socket.resetAndDestroy());
    const text = textOf(i);
    socket.on("connect", () => (text ? socket.write(text) : socket.resetAndDestroy()));
  }
  times(count, open);
}

const rename = (state) => ({
  type: "bird.rename",
  bird: Object.keys(state.birds)[0],
  name: randomUUID().slice(0, 8),
});
const find = () => ({ type: "keeper.find", name: MARKS });
const day = () => COSTLIEST_DAY;
const cookieOf = ({ cookies }, i) => cookies[i % cookies.length];
const post = (path, body, cookie) =>
  requestText("POST", path, { Cookie: cookie }, JSON.stringify(body));

export const floods = {
  nothing: () => {},
  "keeper.find of 500 marks, one player": (realm) => sockets(realm, pipelined(find), { count: 1 }),
  "keeper.find of 500 marks": (realm) => sockets(realm, pipelined(find)),
  "the costliest lab.day": (realm) => sockets(realm, pipelined(day)),
  "the same in bursts, within each player's rate": (realm) =>
    sockets(
      realm,
      inBursts(() => 30, day),
    ),
  "bird.rename": (realm) => sockets(realm, pipelined(rename)),
  "the same in bursts, to 32 tabs of each loft": (realm) =>
    sockets(
      realm,
      inBursts((i) => (i < 3 ? 60 : 0), rename),
      { count: 96, accounts: 3 },
    ),
  "messages of 16 KiB": (realm) =>
    sockets(
      realm,
      pipelined(() => ({ type: "flock.preview", birds: Array(7900).fill(1) })),
    ),
  pings: (realm) => sockets(realm, frames([], [0x89, 0x80, 0, 0, 0, 0])),
  "empty fragments": (realm) =>
    sockets(realm, frames([1, 0x80, 0, 0, 0, 0], [0, 0x80, 0, 0, 0, 0])),
  "joining and leaving": (realm) =>
    requests(realm, (i) => upgradeText({ cookie: cookieOf(realm, i) }, `tab${i}`), {
      hangUp: true,
    }),
  "connecting and hanging up": (realm) => requests(realm, () => ""),
  "the catalog": (realm) => requests(realm, () => requestText("GET", "/api/catalog")),
  "the largest file": (realm) => requests(realm, () => requestText("GET", realm.largestFile)),
  "heads of 15 KB": (realm) =>
    requests(realm, () => requestText("GET", "/api/me", { Cookie: "a=b; ".repeat(3000) })),
  "bodies of a megabyte": (realm) => {
    const text = post("/api/login", "x".repeat(1_000_000));
    requests(realm, () => text);
  },
  "more after each request": (realm) =>
    requests(realm, () => requestText("GET", "/api/catalog").repeat(100)),
  exports: (realm) => requests(realm, (i) => post("/api/export", {}, cookieOf(realm, i))),
  logins: (realm) =>
    requests(realm, (i) => post("/api/login", realm.logins[i % realm.logins.length])),
  "signups with names of 500 marks": (realm) =>
    requests(realm, () => post("/api/signup", { name: MARKS, password: "long enough" })),
};
