// A player's program: it keeps the cookie, calls the HTTP API and opens sockets. Every JSON body
// that it gets is held to proto/.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import { buffer, json } from "node:stream/consumers";
import WebSocket from "ws";
import { adminAnswerOf, assertValid } from "./protocol.mjs";
import { Tab } from "./tab.mjs";
import { withTimeout } from "./timeouts.mjs";

export const PASSWORD = "correct horse battery";

const ANSWERS = {
  "/api/catalog": "Catalog",
  "/api/realm": "RealmProfile",
  "/api/logins": "Logins",
  "/api/end-logins": "Logins",
  "/api/street-invitation": "StreetInvitation",
  "/api/replay": "Mix",
};

function assertValidBody(path, content, status, body) {
  if (status >= 400) {
    assertValid("HttpError", body);
  } else if (path.startsWith("/api/admin")) {
    const { type, players } = JSON.parse(content);
    assertValid(players ? "AdminResults" : adminAnswerOf(type), body);
  } else if (path.startsWith("/api/") && !path.startsWith("/api/export")) {
    assertValid(ANSWERS[path.match(/^\/api\/[^/?]*/)[0]] ?? "Identity", body);
  }
}

function assertSaysHowLong({ statusCode, headers }, body) {
  if (statusCode === 429 && body) {
    assert.match(headers["retry-after"], /^[1-9]\d*$/);
    assert.match(body.error.message, /Try again in \d+ (second|minute)s?\.$/);
  }
}

/** The status and the error's code in one text, such as "409 name_taken", or "200". */
function outcomeOf(status, body) {
  return body?.error ? `${status} ${body.error.code}` : `${status}`;
}

export class Player {
  /** As it is sent: name=value. */
  cookie;

  /** `headers` go with each request and each socket. */
  constructor(daemon, headers = {}) {
    this.daemon = daemon;
    this.headers = headers;
  }

  #headersWith(more) {
    return { ...(this.cookie && { cookie: this.cookie }), ...this.headers, ...more };
  }

  /** `content` is sent as it is. */
  async request(method, path, { content, headers } = {}) {
    const options = { method, path, agent: false, headers: this.#headersWith(headers) };
    const request = http.request(this.daemon.url, options).end(content);
    const [response] = await withTimeout(`${method} ${path}`, once(request, "response"));
    const bytes = await buffer(response);

    const status = response.statusCode;
    const isJson = response.headers["content-type"] === "application/json" && method !== "HEAD";
    const body = isJson ? JSON.parse(bytes) : undefined;
    if (isJson) {
      assertValidBody(path, content, status, body);
      assertSaysHowLong(response, body);
    }
    const [setCookie] = response.headers["set-cookie"] ?? [];
    this.cookie = setCookie?.split(";")[0] ?? this.cookie;
    const outcome = outcomeOf(status, body);
    return { status, outcome, headers: response.headers, setCookie, bytes, body };
  }

  get(path, headers) {
    return this.request("GET", path, { headers });
  }

  post(path, body = {}, headers = {}) {
    return this.request("POST", path, { content: JSON.stringify(body), headers });
  }

  signUp(name, password = PASSWORD) {
    return this.post("/api/signup", { name, password });
  }

  logIn(name, password = PASSWORD) {
    return this.post("/api/login", { name, password });
  }

  /** Who the daemon takes this player for, or undefined. */
  async identity() {
    return (await this.get("/api/me")).body.player;
  }

  /** A Tab that has its snapshot, or the outcome of a refusal. Other options are those of `ws`. */
  async tryConnect({
    client = randomUUID(),
    path = `/ws?client=${client}`,
    bare,
    ...options
  } = {}) {
    const headers = this.#headersWith(options.headers);
    const url = this.daemon.url.replace("http", "ws") + path;
    const socket = new WebSocket(url, { ...options, headers });
    const tab = new Tab(socket, (fault) => this.daemon.faults.push(fault), bare);
    const refused = new Promise((resolve) => {
      socket.on("unexpected-response", (_, response) => resolve(response));
    }).then(async (response) => {
      const body = await json(response);
      assertValid("HttpError", body);
      assertSaysHowLong(response, body);
      setImmediate(() => socket.terminate());
      return outcomeOf(response.statusCode, body);
    });
    return Promise.race([tab.next(() => tab), refused]);
  }

  async connect(options) {
    const tab = await this.tryConnect(options);
    assert.ok(tab instanceof Tab, `the socket was refused: ${tab}`);
    return tab;
  }
}

export async function newGuest(daemon, headers) {
  const player = new Player(daemon, headers);
  assert.equal((await player.post("/api/guest")).outcome, "200");
  return player;
}

export async function newPlayer(daemon, name, headers) {
  const player = new Player(daemon, headers);
  assert.equal((await player.signUp(name)).outcome, "200");
  return player;
}

/** A new guest's first socket. */
export async function newTab(daemon, options) {
  return (await newGuest(daemon)).connect(options);
}

/** A Tab, or undefined if the socket is closed because the loft is set aside. */
export function connectUnlessSetAside(player) {
  return player.connect().catch((error) => assert.match(error.message, /closed with 4002/));
}

export async function assertSetAside(player) {
  assert.equal(await connectUnlessSetAside(player), undefined);
}
