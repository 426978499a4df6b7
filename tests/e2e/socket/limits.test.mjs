import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { startDaemon } from "../support/daemon.mjs";
import { newGuest, newTab, Player } from "../support/player.mjs";
import { openRawConnection, requestText } from "../support/raw-connection.mjs";
import { coinsBecome, restage } from "../support/staging.mjs";
import { Tab } from "../support/tab.mjs";
import { eventually, withTimeout } from "../support/timeouts.mjs";

function times(count, make) {
  return Array.from({ length: count }, (_, i) => make(i));
}

function connectOnceThereIsRoom(player) {
  return eventually("room for a socket", async () => {
    const tab = await player.tryConnect().catch(() => undefined);
    return tab instanceof Tab;
  });
}

async function isServed(connection) {
  await connection.write(requestText("GET", "/healthz"));
  return (await connection.response())?.status === 200;
}

test("commands past a player's rate are refused unrun, in all their tabs together", async (t) => {
  const daemon = await startDaemon(t, { "commands-per-second": 1 });
  const player = await newGuest(daemon);
  const tabs = await Promise.all(times(20, () => player.connect()));
  const [bird] = tabs[0].birds();
  const rename = (tab, i) => tab.send("bird.rename", { bird, name: `Name ${i}` });
  const replies = await Promise.all(tabs.map(rename));

  const refused = replies.filter((reply) => !reply.ok);
  assert.deepEqual(new Set(refused.map((reply) => reply.error.code)), new Set(["rate_limited"]));
  assert.equal(daemon.sql("SELECT * FROM clients").length, replies.length - refused.length);
  await (await newTab(daemon)).play("flock.recall");
  await eventually("the allowance to refill", async () => (await rename(tabs[0], 0)).ok);
});

test("a flood is closed with 1008, be it of commands or of nonsense", async (t) => {
  const daemon = await startDaemon(t, { "commands-per-second": 1 });
  const bystander = await newTab(daemon);
  for (const text of ['{"id": 1, "type": "shop.browse"}', "nonsense"]) {
    const tab = await newTab(daemon);
    await assert.rejects(tab.inOneWrite(() => times(1000, () => tab.sendText(text))));
    assert.equal(tab.closeCode, 1008);
  }
  await bystander.play("flock.recall");
});

test("thousands of pipelined commands are each run, and answered in order", async (t) => {
  const daemon = await startDaemon(t);
  const tab = await newTab(daemon);
  const [bird] = tab.birds();
  const rename = (i) => tab.play("bird.rename", { bird, name: `Name ${i}` });
  await tab.inOneWrite(() => times(5000, (i) => (i % 4 ? rename(i) : tab.play("shop.browse"))));
  assert.equal(tab.state.birds[bird].name, "Name 4999");
  assert.deepEqual(daemon.sql("SELECT last_id FROM clients"), [{ last_id: 5000 }]);
});

test("a client that sends without reading is made to wait, and loses no reply", async (t) => {
  const daemon = await startDaemon(t);
  const [tab, bystander] = [await newTab(daemon), await newTab(daemon)];
  const birds = tab.tameBirds;
  tab.socket.pause();
  // Their replies are several times what the daemon would queue and the system buffer.
  const replies = tab.inOneWrite(() => times(10_000, () => tab.play("flock.preview", { birds })));
  for (let i = 0; i < 200; i++) {
    await bystander.play("flock.recall");
  }
  await daemon.idle();
  tab.socket.resume();
  assert.equal((await replies).length, 10_000);
});

test("a client that never reads gets well under a megabyte of replies made for it", async (t) => {
  const daemon = await startDaemon(t);
  const tab = await newTab(daemon);
  const shopBytes = JSON.stringify(await tab.play("shop.browse")).length;
  tab.socket.pause();
  const browseOrRecall = (i) => tab.play(i % 2 ? "flock.recall" : "shop.browse");
  const replies = tab.inOneWrite(() => times(6000, browseOrRecall));
  await eventually("the first of them to be run", () => daemon.sql("SELECT 1 FROM clients").length);
  await daemon.idle();
  const [{ last_id: run }] = daemon.sql("SELECT last_id FROM clients");
  assert.ok((run / 2) * shopBytes < 1e6, `${run} commands were run`);
  tab.socket.resume();
  await replies;
});

test("a tab that reads nothing is cut off once far behind, having missed nothing before", async (t) => {
  const daemon = await startDaemon(t, { "connections-per-address": 2, "ping-interval-ms": 1e6 });
  const player = await newGuest(daemon);
  const [busy, stalled] = [await player.connect(), await player.connect()];
  const [bird] = busy.birds();
  const families = "👨‍👩‍👧‍👦".repeat(18);
  stalled.socket.pause();

  let sent = 0;
  const rename = () => busy.play("bird.rename", { bird, name: `${families}${sent++}` });
  await eventually("the stalled tab's place to come free", async () => {
    await busy.inOneWrite(() => times(2000, rename));
    return (await player.tryConnect()) instanceof Tab;
  });

  stalled.socket.resume();
  assert.equal(await stalled.closed(), 1006);
  const names = stalled.messages.flatMap(({ patch }) => patch?.birds?.[bird]?.name ?? []);
  assert.ok(names.length < sent);
  assert.ok(names.every((name, i) => name === `${families}${i}`));
});

test("an address has only so many sockets, and gets a closed one's place back", async (t) => {
  const daemon = await startDaemon(t, { "connections-per-address": 3 });
  const tabs = await Promise.all(times(3, () => newTab(daemon)));
  const late = await newGuest(daemon);
  assert.equal(await late.tryConnect(), "429 too_many_connections");
  await tabs[0].close();
  await connectOnceThereIsRoom(late);
});

test("an address has only so many plain connections", async (t) => {
  const daemon = await startDaemon(t, { "connections-per-address": 1 });
  const connections = [];
  for (let i = 0; i < 4 * 1 + 32 + 1; i++) {
    connections.push(await openRawConnection(daemon));
  }
  assert.equal(await isServed(connections.pop()), false);
  assert.equal(await isServed(connections.pop()), true);
});

test("an address cannot open sockets without end", async (t) => {
  const stranger = new Player(await startDaemon(t, { "connections-per-address": 1 }));
  await eventually("a refusal", async () => (await stranger.tryConnect()) === "429 rate_limited");
});

test("a loft is open in at most 32 tabs, any of which may connect again", async (t) => {
  const player = await newGuest(await startDaemon(t));
  await Promise.all(times(32, (i) => player.connect({ client: `tab${i}` })));
  assert.equal(await player.tryConnect(), "429 too_many_connections");
  await player.connect({ client: "tab7" });
});

test("a full realm closes new connections, and serves those that it has", async (t) => {
  const daemon = await startDaemon(t);
  const player = await newGuest(daemon);
  await daemon.stop();
  await daemon.start({ "max-connections": 3 });
  const tabs = await Promise.all(times(3, () => player.connect()));
  assert.equal(await isServed(await openRawConnection(daemon)), false);
  await tabs[0].play("flock.recall");
  await tabs[0].close();
  await connectOnceThereIsRoom(player);
});

test("a connection that only pongs stays, while a silent one is closed", async (t) => {
  const daemon = await startDaemon(t, { "ping-interval-ms": 1000 });
  const player = await newGuest(daemon);
  const hidden = await player.connect();
  const silent = await player.connect({ autoPong: false });
  assert.equal(await silent.closed(), 1006);
  for (let i = 0; i < 2; i++) {
    await withTimeout("a ping", once(hidden.socket, "ping"));
  }
  await hidden.play("flock.recall");
});

test("a client's own ping is answered", async (t) => {
  const tab = await newTab(await startDaemon(t));
  tab.socket.ping("coo");
  const [echo] = await withTimeout("a pong", once(tab.socket, "pong"));
  assert.equal(`${echo}`, "coo");
});

test("the fullest loft, with the longest names, comes in one snapshot", async (t) => {
  const daemon = await startDaemon(t);
  const player = await newGuest(daemon);
  await restage(daemon, `${coinsBecome(10_000)} UPDATE lofts SET perches = 50, has_trap = 1;`);
  const tab = await player.connect();
  const order = { item: "bird", breed: "racing_homer" };
  await Promise.all(times(44, () => tab.play("shop.buy", order)));
  assert.equal(await tab.refusal("shop.buy", order), "loft_full");
  const name = "👨‍👩‍👧‍👦".repeat(24);
  await Promise.all(tab.birds().map((bird) => tab.play("bird.rename", { bird, name })));
  assert.deepEqual((await player.connect()).state, tab.state);
});

test("reconnecting does not refill a player's allowance of commands", async (t) => {
  const daemon = await startDaemon(t, { "commands-per-second": 1 });
  const player = await newGuest(daemon);
  const began = performance.now();
  let accepted = 0;
  for (let visit = 0; visit < 20; visit++) {
    const tab = await player.connect();
    accepted += (await tab.send("shop.browse")).ok ? 1 : 0;
    await tab.close();
  }
  const allowed = 2 + (performance.now() - began) / 1000;
  assert.ok(accepted <= allowed, `${accepted} were accepted`);
});
