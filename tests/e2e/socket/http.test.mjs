import assert from "node:assert/strict";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { startDaemon } from "../support/daemon.mjs";
import { newGuest, newPlayer, PASSWORD, Player } from "../support/player.mjs";
import { openRawConnection, requestText, upgradeText } from "../support/raw-connection.mjs";

const HEALTH = requestText("GET", "/healthz");
const GUEST = requestText("POST", "/api/guest", {}, "{}");
const HALF_A_BODY = requestText("POST", "/api/guest", { "Content-Length": 5000 }, "{}");
const BODY_BYTES_MAX = 16 * 1024;

function signupText(name) {
  return requestText("POST", "/api/signup", {}, JSON.stringify({ name, password: PASSWORD }));
}

/** Asking for something first lets it reach what was sent. */
async function assertServesAndSleeps(daemon) {
  assert.equal((await new Player(daemon).get("/healthz")).status, 200);
  await daemon.idle();
}

test("each address answers its own method, and names what is wrong with any other", async (t) => {
  const player = new Player(await startDaemon(t));
  assert.deepEqual((await player.get("/healthz")).body, { ok: true });
  assert.equal((await player.get("/api/catalog")).body.breeds.modena.name, "Modena");
  for (const [method, path, outcome, allow] of [
    ["GET", "/api/guest", "405 bad_method", "POST"],
    ["PUT", "/api/guest", "405 bad_method", "POST"],
    ["OPTIONS", "/api/guest", "405 bad_method", "POST"],
    ["POST", "/api/me", "405 bad_method", "GET, HEAD"],
    ["DELETE", "/api/me", "405 bad_method", "GET, HEAD"],
    ["POST", "/healthz", "405 bad_method", "GET, HEAD"],
    ["POST", "/api/catalog", "405 bad_method", "GET, HEAD"],
    ["POST", "/", "405 bad_method", "GET, HEAD"],
    ["PATCH", "/ws", "405 bad_method", "GET, HEAD"],
    ["GET", "/api/nothing", "404 not_found"],
    ["PUT", "/api/nothing", "404 not_found"],
    ["GET", `/${"long".repeat(500)}`, "404 not_found"],
    ["GET", "/ws?client=plain", "400 bad_client"],
  ]) {
    const answer = await player.request(method, path);
    assert.deepEqual([answer.outcome, answer.headers.allow], [outcome, allow], `${method} ${path}`);
  }
});

test("every answer has the date, in HTTP's form", async (t) => {
  const daemon = await startDaemon(t);
  const refusedUpgrade = upgradeText(new Player(daemon), "stranger");
  for (const text of [HEALTH, requestText("GET", "/"), requestText("GET", "/no"), refusedUpgrade]) {
    const { head } = await (await openRawConnection(daemon, text)).response();
    const [, date] = /\r\ndate: (.*)\r\n/.exec(head);
    assert.equal(new Date(date).toUTCString(), date);
    assert.ok(Math.abs(new Date(date) - Date.now()) < 3600_000, date);
  }
});

test("the catalog comes compressed, and again only when it has changed", async (t) => {
  const daemon = await startDaemon(t);
  const ask = (headers) => new Player(daemon).get("/api/catalog", headers);
  const plain = await ask();
  const { etag } = plain.headers;
  assert.equal(plain.headers["cache-control"], "no-cache");

  const request = requestText("GET", "/api/catalog", { "Accept-Encoding": "br, gzip" });
  const { head, body } = await (await openRawConnection(daemon, request)).response();
  assert.match(head, /content-encoding: gzip\r\n/);
  assert.deepEqual(gunzipSync(Buffer.from(body, "latin1")), plain.bytes);
  assert.ok(body.length < plain.bytes.length / 3);

  await daemon.stop();
  await daemon.start();
  for (const kept of [etag, `"older", ${etag}`, etag.replace("W/", ""), "*"]) {
    const connection = await openRawConnection(
      daemon,
      requestText("GET", "/api/catalog", { "If-None-Match": kept }),
    );
    const text = await connection.rest();
    assert.match(text, /^HTTP\/1.1 304 .*\r\n\r\n$/s, kept);
    assert.ok(text.includes(`etag: ${etag}\r\n`));
  }

  await daemon.stop();
  await daemon.start({ "market-from-day": 7 });
  assert.equal((await ask({ "if-none-match": etag })).body.market_from_day, 7);
});

test("a client that expects 100 Continue is asked for its body, or refused without it", async (t) => {
  const daemon = await startDaemon(t);
  const headFor = (length) =>
    requestText("POST", "/api/guest", { "Content-Length": length, Expect: "100-Continue" });

  const waiting = await openRawConnection(daemon, headFor(2));
  assert.equal((await waiting.response()).status, 100);
  await waiting.write("{}");
  assert.equal((await waiting.response()).status, 200);

  const eager = await openRawConnection(daemon, `${headFor(2)}{}`);
  assert.match(await eager.rest(), /^(HTTP\/1.1 100 Continue\r\n\r\n)?HTTP\/1.1 200 /);

  const large = await openRawConnection(daemon, headFor(BODY_BYTES_MAX + 1));
  assert.equal((await large.response()).status, 413);

  const old = await openRawConnection(daemon, headFor(2).replace("HTTP/1.1", "HTTP/1.0"));
  await assertServesAndSleeps(daemon);
  await old.write("{}");
  assert.equal((await old.response()).status, 200);
});

test("a bad body is refused with its cause, and makes no account", async (t) => {
  const daemon = await startDaemon(t);
  for (const [content, outcome] of [
    ["", "400 malformed"],
    ["name=Ada&password=12345678", "400 malformed"],
    ["[]", "400 malformed"],
    ["[".repeat(5000), "400 malformed"],
    ['{"name": "Ada", "password": "12345678"} more', "400 malformed"],
    ['{"name": "Ada\\u0000m", "password": "12345678"}', "400 malformed"],
    [Buffer.from('{"name": "Ad\xe1", "password": "12345678"}', "latin1"), "400 malformed"],
    ['{"name": "Ada"}', "400 bad_argument"],
    ['{"name": "Ada", "password": 12345678}', "400 bad_argument"],
    ['{"name": "Ada", "name": "Eve", "password": "12345678"}', "400 bad_argument"],
    ['{"name": "Ada", "password": "12345678", "coins": 9}', "400 bad_argument"],
  ]) {
    const answer = await new Player(daemon).request("POST", "/api/signup", { content });
    assert.equal(answer.outcome, outcome, `${content}`.slice(0, 80));
  }
  assert.deepEqual(daemon.sql("SELECT * FROM admin_players"), []);
});

test("a body may have 16 KiB, and must say how long it is", async (t) => {
  const daemon = await startDaemon(t);
  const post = (options) => new Player(daemon).request("POST", "/api/guest", options);
  assert.equal((await post({ content: "{}".padEnd(BODY_BYTES_MAX) })).outcome, "200");
  assert.equal((await post({ content: "{}".padEnd(BODY_BYTES_MAX + 1) })).outcome, "413 too_large");
  assert.equal((await post({ content: "{}".padEnd(900_000) })).outcome, "413 too_large");
  const chunked = { "transfer-encoding": "chunked" };
  assert.equal((await post({ content: "{}", headers: chunked })).outcome, "411 no_length");

  const promise = requestText("POST", "/api/guest", { "Content-Length": 10 ** 12 });
  const connection = await openRawConnection(daemon, promise);
  assert.equal((await connection.response()).status, 413);
  assert.equal(await connection.rest(), "");
  assert.equal(daemon.sql("SELECT * FROM admin_players").length, 1);
});

test("a Content-Length that is no number is refused", async (t) => {
  const daemon = await startDaemon(t);
  for (const length of ["-1", "two", "2x", "+2"]) {
    const text = requestText("POST", "/api/guest", { "Content-Length": length }, "{}");
    const connection = await openRawConnection(daemon, text);
    // Newer versions of libwebsockets close on some of these by themselves.
    assert.equal((await connection.response())?.status ?? 411, 411, length);
    assert.equal(await connection.rest(), "");
  }
  assert.deepEqual(daemon.sql("SELECT * FROM admin_players"), []);
});

test("a connection serves one request, says that it will close, and does", async (t) => {
  const daemon = await startDaemon(t);
  for (const request of [HEALTH, GUEST, requestText("GET", "/", { Connection: "keep-alive" })]) {
    const connection = await openRawConnection(daemon, request);
    assert.match((await connection.response()).head, /^HTTP\/1.1 200 .*connection: close\r\n/s);
    assert.equal(await connection.rest(), "");
  }
});

test("HEAD gives the head of GET, and not a byte more", async (t) => {
  const daemon = await startDaemon(t);
  for (const path of ["/", "/api/catalog", "/nothing"]) {
    const whole = await new Player(daemon).get(path);
    const connection = await openRawConnection(daemon, requestText("HEAD", path));
    const text = await connection.rest();
    assert.match(text, new RegExp(`^HTTP/1.1 ${whole.status} `));
    assert.match(text, new RegExp(`content-length: ${whole.bytes.length}\r\n`));
    assert.equal(text.indexOf("\r\n\r\n"), text.length - 4);
  }
});

test("a request that arrives byte by byte is answered", async (t) => {
  const daemon = await startDaemon(t);
  const connection = await openRawConnection(daemon);
  for (const byte of GUEST) {
    await connection.write(byte);
    await new Player(daemon).get("/healthz"); // so that each is read by itself
  }
  assert.equal((await connection.response()).status, 200);
});

test("what is pipelined behind a GET is not run", async (t) => {
  const daemon = await startDaemon(t);
  const player = await newGuest(daemon);
  for (const behind of [HEALTH.repeat(20), GUEST, HALF_A_BODY, upgradeText(player, "piped")]) {
    const connection = await openRawConnection(daemon, HEALTH + behind);
    await connection.response(); // the GET's, unless libwebsockets closes first
    assert.equal(await connection.rest(), "");
  }
  assert.deepEqual(daemon.sql("SELECT has_woken FROM lofts"), [{ has_woken: 0 }]);
});

test("bytes behind a body close the connection, and leave nothing spinning", async (t) => {
  const daemon = await startDaemon(t);
  for (const text of [
    GUEST.repeat(1000),
    `${GUEST}\r\n`,
    signupText("Ada") + HEALTH,
    requestText("POST", "/api/guest", {}, "") + HALF_A_BODY,
    requestText("POST", "/api/guest", {}, "{}".padEnd(9000)) + GUEST,
    requestText("GET", "/healthz", {}, "body") + HEALTH,
  ]) {
    const connection = await openRawConnection(daemon, text);
    await connection.response();
    assert.equal(await connection.rest(), "");
    await assertServesAndSleeps(daemon);
  }
});

test("a signup that is abandoned while its password is hashed is whole or absent", async (t) => {
  const daemon = await startDaemon(t);
  const names = Array.from({ length: 12 }, (_, i) => `Hasty ${i}`);
  const connections = await Promise.all(
    names.map((name) => openRawConnection(daemon, signupText(name))),
  );
  await new Player(daemon).get("/healthz");
  for (const [i, connection] of connections.entries()) {
    connection.socket[i % 2 ? "destroy" : "resetAndDestroy"]();
  }
  await newPlayer(daemon, "Patient");
  await daemon.stop();
  await daemon.start();

  for (const name of names) {
    const again = await new Player(daemon).signUp(name);
    const answer = again.status === 409 ? await new Player(daemon).logIn(name) : again;
    assert.deepEqual([answer.body.player.name, answer.body.player.guest], [name, false]);
  }
});

test("half-sent requests hold nobody up, and are closed in the end", async (t) => {
  const daemon = await startDaemon(t, { "ping-interval-ms": 1000 });
  const halves = ["", "GE", HEALTH.slice(0, -2), HALF_A_BODY];
  const connections = await Promise.all(halves.map((text) => openRawConnection(daemon, text)));
  await assertServesAndSleeps(daemon);
  await Promise.all(connections.map((connection) => connection.rest()));
  assert.deepEqual(daemon.sql("SELECT * FROM admin_players"), []);
});

test("what is not HTTP, or has a head over 16 KiB, is closed unserved", async (t) => {
  const daemon = await startDaemon(t);
  for (const text of [
    "hello there\r\n\r\n",
    "\x16\x03\x01\x02\x00\x01\x00\x01\xfc\x03\x03".repeat(50),
    "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n",
    requestText("GET", "/healthz", { Cookie: "crumb".repeat(4000) }),
    requestText("GET", "/healthz", { Connection: "Upgrade", Upgrade: "pigeon-post" }),
  ]) {
    const connection = await openRawConnection(daemon, text);
    assert.doesNotMatch(await connection.rest(), /^HTTP\S* [12]/);
  }
  await assertServesAndSleeps(daemon);
});

test("an upgrade whose handshake fails wakes no loft and keeps no place", async (t) => {
  const daemon = await startDaemon(t, { "connections-per-address": 1 });
  const player = await newGuest(daemon);
  for (const headers of [
    { "Sec-WebSocket-Key": undefined },
    { "Sec-WebSocket-Key": "long".repeat(100) },
    { "Sec-WebSocket-Protocol": "unknown" },
    { Connection: "keep-alive" },
    { Upgrade: "h2c", "HTTP2-Settings": "AAMAAABk" },
  ]) {
    const connection = await openRawConnection(daemon, upgradeText(player, "clumsy", headers));
    assert.doesNotMatch(await connection.rest(), /^HTTP\S* 101/);
  }
  assert.deepEqual(daemon.sql("SELECT has_woken FROM lofts"), [{ has_woken: 0 }]);
  await player.connect();
});

test("a socket needs the path /ws and a plain client id", async (t) => {
  const player = await newGuest(await startDaemon(t));
  assert.equal(await player.tryConnect({ path: "/socket?client=a" }), "404 not_found");
  assert.equal(await player.tryConnect({ path: "/ws" }), "400 bad_client");
  for (const client of ["", "a%20b", "%F0%9F%90%A6", "a".repeat(65), "a".repeat(500)]) {
    assert.equal(await player.tryConnect({ client }), "400 bad_client", client);
  }
  await player.connect({ client: "a".repeat(64) });
  await player.connect({ path: "/ws?version=2&client=A-z_0.9" });
});
