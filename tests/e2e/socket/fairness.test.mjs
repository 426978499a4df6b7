// The realm under its default limits, with many people or one greedy one behind an address.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliDecompressSync } from "node:zlib";
import { CLIENT_DIR, DEFAULT_LIMITS, startDaemon } from "../support/daemon.mjs";
import { newGuest, newPlayer, newTab, Player } from "../support/player.mjs";
import { openRawConnection, requestText, upgradeText } from "../support/raw-connection.mjs";
import { eventually } from "../support/timeouts.mjs";

const CLASS = 40;
const BROWSER_CONNECTIONS = 6;

function times(count, make) {
  return Promise.all(Array.from({ length: count }, (_, i) => make(i)));
}

/** What is sent meanwhile all arrives in one turn of its loop. */
async function whileFrozen(daemon, send) {
  await daemon.idle();
  daemon.process.kill("SIGSTOP");
  const sent = send();
  await sleep(200);
  daemon.process.kill("SIGCONT");
  return sent;
}

test("a class of 40 loads the page, starts, logs in and plays, all at once", async (t) => {
  const daemon = await startDaemon(t, DEFAULT_LIMITS);
  const scripts = readdirSync(`${CLIENT_DIR}/assets`)
    .filter((name) => /^(main|scene|style|pigeon|rooftop|town)-.*\.br$/.test(name))
    .map((name) => `/assets/${name.slice(0, -3)}`);
  assert.equal(scripts.length, BROWSER_CONNECTIONS);
  const loadPage = (pupil) =>
    times(BROWSER_CONNECTIONS, async (i) => {
      const { bytes } = await pupil.get(scripts[i], { "accept-encoding": "br" });
      assert.ok(brotliDecompressSync(bytes).equals(readFileSync(CLIENT_DIR + scripts[i])));
    });

  const named = (i) => i % 2 === 0;
  const pupils = await times(CLASS, (i) =>
    named(i) ? newPlayer(daemon, `Pupil ${i}`) : newGuest(daemon),
  );
  await times(CLASS, async (i) => {
    const credentials = { name: `Pupil ${i}`, password: "correct horse battery" };
    const answer = await pupils[i].post(named(i) ? "/api/login" : "/api/claim", credentials);
    assert.equal(answer.outcome, "200");
  });
  const tabs = await whileFrozen(daemon, () => times(CLASS, (i) => pupils[i].connect()));
  await whileFrozen(daemon, () =>
    times(CLASS, (i) =>
      Promise.all([
        loadPage(pupils[i]),
        times(10, (n) => tabs[i].play("bird.rename", { bird: tabs[i].birds()[0], name: `P ${n}` })),
        tabs[i].play("chat.say", { text: "Hello" }),
      ]),
    ),
  );
  assert.ok(tabs.every((tab) => tab.state.birds[tab.birds()[0]].name === "P 9"));
});

test("a flood of keeper.find is closed with 1008, and its neighbour plays on", async (t) => {
  const daemon = await startDaemon(t, DEFAULT_LIMITS);
  const [flooder, neighbour] = [await newTab(daemon), await newTab(daemon)];
  const name = `a${"\u0301\u0316".repeat(250)}`;
  // Slowly enough that the allowance gains one between any 200 of them.
  const flood = async () => {
    for (let i = 0; i < 500; i++) {
      await times(20, () => flooder.send("keeper.find", { name }));
      await sleep(10);
    }
  };
  await assert.rejects(flood(), /1008/);
  assert.ok(flooder.replies.every((reply, i) => reply.id === i + 1));
  await neighbour.play("flock.recall");
});

test("another address's command does not wait behind all that one address has sent", async (t) => {
  const daemon = await startDaemon(t, DEFAULT_LIMITS);
  const tabs = await times(30, () => newTab(daemon));
  const bystander = await (await newPlayer(daemon, "Ada")).connect({ localAddress: "127.0.0.2" });
  const talker = await (await newPlayer(daemon, "Bea")).connect();
  const costly = (tab) => tab.play("lab.checks", { species: "macaw" });
  await whileFrozen(daemon, async () => {
    const sent = [...tabs.map(costly), ...tabs.map(costly)];
    await sleep(50);
    sent.push(talker.play("chat.say", { text: "Sent first" }));
    await sleep(50);
    await Promise.all([...sent, bystander.play("chat.say", { text: "Sent last" })]);
  });
  const lines = daemon.sql("SELECT text FROM admin_chat ORDER BY id").map(({ text }) => text);
  assert.deepEqual(lines, ["Sent last", "Sent first"]);
});

test("sockets that wait for their turn do not outlast their login, or the realm", async (t) => {
  const daemon = await startDaemon(t, DEFAULT_LIMITS);
  const guests = await times(20, () => newGuest(daemon));
  async function endOfSocket(guest) {
    const tab = await guest.tryConnect().catch(({ message }) => message);
    return typeof tab === "string" ? tab : `closed with ${await tab.closed()}`;
  }
  const outcomes = await whileFrozen(daemon, () =>
    times(guests.length, (i) =>
      Promise.all([times(4, () => endOfSocket(guests[i])), guests[i].post("/api/delete")]),
    ),
  );
  for (const [ends, deletion] of outcomes) {
    assert.equal(deletion.outcome, "200");
    for (const end of ends) {
      assert.match(end, /401 not_logged_in|closed with (1013|4001)/);
    }
  }

  const latecomers = await times(20, () => newGuest(daemon));
  await times(80, (i) => openRawConnection(daemon, upgradeText(latecomers[i % 20], `tab${i}`)));
  await daemon.stop();
});

test("among many connections, a head that comes in parts is served", async (t) => {
  const daemon = await startDaemon(t, DEFAULT_LIMITS);
  const connections = await times(20, () => openRawConnection(daemon));
  const text = requestText("GET", "/healthz");
  for (const part of [text.slice(0, 9), text.slice(9, -1), text.slice(-1)]) {
    await Promise.all(connections.map((connection) => connection.write(part)));
    await daemon.idle();
  }
  for (const connection of connections) {
    assert.equal((await connection.response()).status, 200);
  }
});

test("behind a proxy, one client has only so many requests under way", async (t) => {
  const flags = { ...DEFAULT_LIMITS, "connections-per-address": 1, "trusted-proxy": "127.0.0.1" };
  const daemon = await startDaemon(t, flags);
  const from = (address) => ({ "x-forwarded-for": address });
  const unfinished = requestText("POST", "/api/login", {
    ...from("192.0.2.1"),
    "Content-Length": 9,
  });
  await times(4 * 1 + 32, () => openRawConnection(daemon, unfinished));
  const outcome = async (address) => (await new Player(daemon).get("/", from(address))).outcome;
  await eventually("a refusal", async () =>
    (await outcome("192.0.2.1")).startsWith("429 too_many"),
  );
  assert.equal(await outcome("192.0.2.2"), "200");
});
