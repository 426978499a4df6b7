import assert from "node:assert/strict";
import { test } from "node:test";
import { startDaemon } from "../support/daemon.mjs";
import { newGuest, Player } from "../support/player.mjs";

const LASTING = "Max-Age=34560000; HttpOnly; SameSite=Lax";

async function assertOrigins(daemon, { own, foreign }) {
  const player = await newGuest(daemon);
  for (const origin of foreign) {
    const headers = { origin };
    assert.equal((await player.post("/api/logout", {}, headers)).outcome, "403 foreign_origin");
    assert.equal(await player.tryConnect({ headers }), "403 foreign_origin", origin);
  }
  await player.connect();
  await player.connect({ headers: { origin: own } });
  assert.equal((await player.post("/api/logout", {}, { origin: own })).outcome, "200");
}

test("the cookie lasts and is hidden from scripts; --public-url sets its path and Secure", async (t) => {
  for (const [url, attributes] of [
    [undefined, `Path=/; ${LASTING}`],
    ["http://loft.example:8080", `Path=/; ${LASTING}`],
    ["https://loft.example/", `Path=/; ${LASTING}; Secure`],
    ["https://loft.example/games/pigeons/", `Path=/games/pigeons; ${LASTING}; Secure`],
  ]) {
    const player = new Player(await startDaemon(t, { "public-url": url }));
    const { setCookie } = await player.post("/api/guest");
    assert.match(player.cookie, /^loft_[0-9a-f]{16}=[\w-]{43}$/);
    assert.equal(setCookie, `${player.cookie}; ${attributes}`);
    assert.equal((await player.get("/api/me")).setCookie, setCookie, "a visit renews it");
  }
});

test("two realms on one host each find their own cookie among others", async (t) => {
  const daemons = [await startDaemon(t), await startDaemon(t)];
  const [first, second] = await Promise.all(daemons.map((daemon) => newGuest(daemon)));
  const cookie = `theme=${"dark".repeat(1000)}; x${first.cookie}x; ${first.cookie}; ${second.cookie}`;
  for (const daemon of daemons) {
    await new Player(daemon, { cookie }).connect();
  }
  for (const wrong of [second.cookie, first.cookie.slice(0, -1), first.cookie + "x".repeat(99)]) {
    assert.equal(await new Player(daemons[0], { cookie: wrong }).identity(), undefined);
  }
});

test("without --public-url, a page's Origin must match the Host", async (t) => {
  const daemon = await startDaemon(t);
  const foreign = ["https://other.example", "null", "http://127.0.0.1", `${daemon.url}.example`];
  await assertOrigins(daemon, { own: daemon.url, foreign });
});

test("a Host may name the port that the Origin leaves out, as nginx's often does", async (t) => {
  const daemon = await startDaemon(t);
  const behindNginx = (origin) => new Player(daemon, { host: "example.org:443", origin });
  const player = behindNginx("https://example.org");
  assert.equal((await player.post("/api/guest")).outcome, "200");
  await player.connect();
  const stranger = behindNginx("http://example.org");
  assert.equal((await stranger.post("/api/guest")).outcome, "403 foreign_origin");
});

test("with --public-url, a page's Origin must be that URL's", async (t) => {
  const daemon = await startDaemon(t, { "public-url": "https://Loft.example:443/pigeons" });
  const foreign = [daemon.url, "http://loft.example", "https://loft.example.org"];
  await assertOrigins(daemon, { own: "https://loft.example", foreign });
});
