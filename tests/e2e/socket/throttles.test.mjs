import assert from "node:assert/strict";
import { test } from "node:test";
import { startDaemon } from "../support/daemon.mjs";
import { newGuest, newPlayer, Player } from "../support/player.mjs";
import { eventually } from "../support/timeouts.mjs";

const BEHIND_PROXY = { "trusted-proxy": "10.0.0.0/8, 127.0.0.1" };
const LIMITED = "429 rate_limited";

const from = (address) => ({ "x-forwarded-for": address });

async function guestOutcome(daemon, address) {
  return (await new Player(daemon, from(address)).post("/api/guest")).outcome;
}

test("by default an address can start 60 lofts an hour, guests' included", async (t) => {
  const daemon = await startDaemon(t, { "signups-per-hour": undefined });
  await newPlayer(daemon, "Ada");
  assert.equal((await new Player(daemon).signUp("Ada")).outcome, "409 name_taken");
  await Promise.all(Array.from({ length: 59 }, () => newGuest(daemon)));
  assert.equal((await new Player(daemon).post("/api/guest")).outcome, LIMITED);
  assert.equal((await new Player(daemon).signUp("Bea")).outcome, LIMITED);
  assert.equal((await new Player(daemon).logIn("Ada")).outcome, "200");
});

test("a 429 says how long to wait, in Retry-After and in words", async (t) => {
  const daemon = await startDaemon(t, { "signups-per-hour": 1, "logins-per-minute": 1 });
  const player = await newGuest(daemon);
  await player.logIn("Nobody");
  for (const [answer, most, unit, words] of [
    [await player.signUp("Ada"), 3600, 60, "minutes"],
    [await player.logIn("Nobody"), 60, 1, "seconds"],
  ]) {
    const seconds = Number(answer.headers["retry-after"]);
    assert.ok(seconds > most / 2 && seconds <= most, `Retry-After: ${seconds}`);
    const ending = `. Try again in ${Math.ceil(seconds / unit)} ${words}.`;
    assert.ok(answer.body.error.message.endsWith(ending), answer.body.error.message);
  }
});

test("X-Forwarded-For is ignored unless it comes from a trusted proxy", async (t) => {
  for (const trusted of [undefined, "10.0.0.0/8"]) {
    const daemon = await startDaemon(t, { "signups-per-hour": 1, "trusted-proxy": trusted });
    assert.equal(await guestOutcome(daemon, "192.0.2.1"), "200");
    assert.equal(await guestOutcome(daemon, "192.0.2.2"), LIMITED);
  }
});

test("behind trusted proxies the nearest other hop counts, and IPv6 by its /64", async (t) => {
  const daemon = await startDaemon(t, { "signups-per-hour": 1, ...BEHIND_PROXY });
  for (const [address, outcome] of [
    ["192.0.2.1", "200"],
    ["192.0.2.2", "200"],
    ["192.0.2.3, 192.0.2.1", LIMITED],
    ["192.0.2.1, 10.1.2.3", LIMITED],
    [["192.0.2.4", "192.0.2.1"], LIMITED],
    ["::ffff:192.0.2.1", LIMITED],
    ["2001:db8:0:1::1", "200"],
    ["2001:db8:0:1::2", LIMITED],
    ["2001:db8:0:2::1", "200"],
  ]) {
    assert.equal(await guestOutcome(daemon, address), outcome, `${address}`);
  }
});

test("behind a trusted proxy, sockets are counted for each client", async (t) => {
  const daemon = await startDaemon(t, { "connections-per-address": 1, ...BEHIND_PROXY });
  const player = await newGuest(daemon);
  for (let i = 1; i <= 30; i++) {
    await player.connect({ headers: from(`192.0.2.${i}`) });
  }
  assert.equal(await player.tryConnect({ headers: from("192.0.2.1") }), "429 too_many_connections");
});

test("logins from one address are limited, whatever the name", async (t) => {
  const daemon = await startDaemon(t, { "logins-per-minute": 1, ...BEHIND_PROXY });
  await newPlayer(daemon, "Ada");
  const player = new Player(daemon, from("192.0.2.1"));
  assert.equal((await player.logIn("Nobody")).outcome, "401 wrong_password");
  assert.equal((await player.logIn("Ada")).outcome, LIMITED);
  assert.equal((await new Player(daemon, from("192.0.2.2")).logIn("Ada")).outcome, "200");
});

test("one player cannot use up their address's logins or joins", async (t) => {
  const daemon = await startDaemon(t, { "logins-per-minute": 4, "connections-per-address": 2 });
  const [ada, bea] = [await newPlayer(daemon, "Ada"), await newPlayer(daemon, "Bea")];
  const exports = await Promise.all(Array.from({ length: 6 }, () => ada.post("/api/export")));
  assert.ok(exports.some(({ outcome }) => outcome === LIMITED));
  assert.equal((await bea.logIn("Bea")).outcome, "200");

  await eventually("a refusal", async () => (await ada.tryConnect({ client: "!" })) === LIMITED);
  await eventually("room for a socket", async () => {
    const outcome = await bea.tryConnect();
    assert.notEqual(outcome, LIMITED);
    return typeof outcome !== "string";
  });
});

test("eight wrong passwords shut out that address from that account alone", async (t) => {
  const daemon = await startDaemon(t, BEHIND_PROXY);
  await Promise.all([newPlayer(daemon, "Ada"), newPlayer(daemon, "Bea")]);
  const guesser = new Player(daemon, from("192.0.2.1"));
  const spellings = ["ada", "ADA", "Ａｄａ", "A\u200bda", "Ada\u3164"];
  const guesses = await Promise.all(
    [...spellings, ...spellings].map((name) => guesser.logIn(name, "no")),
  );
  const outcomes = guesses.map((guess) => guess.outcome).sort();
  assert.deepEqual(outcomes, [...Array(8).fill("401 wrong_password"), LIMITED, LIMITED]);
  assert.equal((await guesser.logIn("Ada")).outcome, LIMITED);
  assert.equal((await guesser.logIn("Bea")).outcome, "200");

  const owner = new Player(daemon, from("192.0.2.2"));
  for (let i = 0; i < 10; i++) {
    assert.equal((await owner.logIn("Ada")).outcome, "200", "a right password costs no try");
  }
});
