import assert from "node:assert/strict";
import { test } from "node:test";
import { startDaemon } from "../support/daemon.mjs";
import { newGuest, newTab } from "../support/player.mjs";
import { restage } from "../support/staging.mjs";
import { eventually } from "../support/timeouts.mjs";

const PAGE = { client: "page" };

test("a command at or below last_id is not run, also after a reconnect or kill -9", async (t) => {
  const daemon = await startDaemon(t);
  const player = await newGuest(daemon);
  let tab = await player.connect(PAGE);
  assert.equal(tab.snapshot.last_id, 0);
  await tab.play("dealer.sell", { id: 7, birds: ["1"] });

  const interruptions = [() => tab.close(), () => daemon.kill().then(() => daemon.start())];
  for (const interrupt of interruptions) {
    assert.equal(await tab.refusal("dealer.sell", { id: 7, birds: ["2"] }), "repeated");
    await interrupt();
    tab = await player.connect(PAGE);
    assert.deepEqual([tab.snapshot.last_id, tab.state.loft.coins], [7, 205]);
    assert.equal(await tab.refusal("dealer.sell", { id: 6, birds: ["2"] }), "repeated");
  }
  await tab.play("dealer.sell", { id: 8, birds: ["2"] });
});

test("a command whose reply was lost shows in the next snapshot's last_id", async (t) => {
  const daemon = await startDaemon(t);
  const player = await newGuest(daemon);
  const { socket } = await player.connect(PAGE);
  socket.pause();
  socket.send(JSON.stringify({ id: 1, type: "shop.buy", item: "trap" }));
  await eventually("the purchase", () => daemon.sql("SELECT * FROM lofts WHERE has_trap").length);
  socket.terminate();
  const { snapshot } = await player.connect(PAGE);
  assert.deepEqual([snapshot.last_id, snapshot.state.loft.has_trap], [1, true]);
});

test("a client replaces its own older socket, and counts ids apart from others", async (t) => {
  const daemon = await startDaemon(t);
  const player = await newGuest(daemon);
  const [old, sibling] = [await player.connect(PAGE), await player.connect()];
  const namesake = await newTab(daemon, PAGE);
  await old.play("flock.recall", { id: 50 });

  const renewed = await player.connect(PAGE);
  assert.equal(await old.closed(), 4000);
  assert.equal(renewed.snapshot.last_id, 50);
  await sibling.play("flock.recall", { id: 1 });
  await namesake.play("flock.recall", { id: 1 });
});

test("a client keeps its last_id while 63 others come and go", async (t) => {
  const player = await newGuest(await startDaemon(t));
  await (await player.connect(PAGE)).play("flock.recall", { id: 9 });
  for (let i = 0; i < 63; i++) {
    const other = await player.connect();
    await other.play("flock.recall");
    await other.close();
  }
  assert.equal((await player.connect(PAGE)).snapshot.last_id, 9);
});

test("of ten identical sales in one write, one succeeds", async (t) => {
  const tab = await newTab(await startDaemon(t));
  const ten = (fields) => Array.from({ length: 10 }, () => tab.send("dealer.sell", fields));
  for (const fields of [{ birds: ["1"] }, { birds: ["2"], id: 99 }]) {
    const replies = await tab.inOneWrite(() => ten(fields));
    assert.deepEqual(
      replies.map((reply) => reply.ok),
      [true, ...Array(9).fill(false)],
    );
  }
  assert.equal(tab.state.loft.coins, 210);
});

test("a stale second tab cannot undo or repeat what the first did", async (t) => {
  const player = await newGuest(await startDaemon(t));
  const tabs = [await player.connect(), await player.connect()];
  const sales = await Promise.all(tabs.map((tab) => tab.send("dealer.sell", { birds: ["1"] })));
  assert.deepEqual(sales.map((sale) => sale.ok).sort(), [false, true]);
  const race = await Promise.all([
    tabs[0].send("dealer.sell", { birds: ["2"] }),
    tabs[1].send("flock.release", { birds: ["2"] }),
  ]);
  assert.deepEqual(race.map((reply) => reply.ok).sort(), [false, true]);

  await Promise.all(tabs.map((tab) => tab.settle()));
  assert.deepEqual(tabs[0].state, tabs[1].state);
  assert.equal(tabs[0].state.loft.coins, race[0].ok ? 210 : 205);
});

test("two tabs train no faster than one, and a tab that shows the shop not at all", async (t) => {
  const daemon = await startDaemon(t);
  const player = await newGuest(daemon);
  await (await player.connect()).play("flock.release", { birds: ["1", "2", "3", "4"] });
  await restage(daemon, "UPDATE birds SET stamina = 0, navigation = 0", { "time-scale": 100 });

  const startedAt = performance.now();
  const tabs = [await player.connect(), await player.connect()];
  await tabs[0].play("screen.show", { screen: "shop" });
  await tabs[0].nextEvent("day");
  assert.deepEqual(tabs[0].events("training"), []);

  await tabs[0].play("screen.show", { screen: "loft" });
  await tabs[1].play("screen.show", { screen: "outside" });
  while (tabs[0].events("training").length < 60) {
    await tabs[0].send("flock.release", { birds: tabs[0].tameBirds });
    await tabs[0].nextEvent("day");
  }
  await daemon.stop();
  await Promise.all(tabs.map((tab) => tab.closed()));

  const wholeDays = tabs[0].state.loft.day - tabs[0].snapshot.state.loft.day - 1;
  assert.ok(wholeDays * 1200 <= performance.now() - startedAt, "no day was short of its 1.2 s");

  // A tick's rolls are fixed, so a tick that ran for each tab would show as one gain twice.
  const ticks = tabs[0].messages.filter(({ events }) => events?.[0]?.kind === "training");
  const gains = ticks.flatMap(({ clock, events }) =>
    events
      .filter((event) => event.kind === "training")
      .map(({ day, bird, stat }) => `${day} ${Math.floor(clock.day_ms / 15_000)} ${bird} ${stat}`),
  );
  assert.equal(new Set(gains).size, gains.length);
  assert.deepEqual(tabs[1].events("training"), tabs[0].events("training"));
  const [{ total }] = daemon.sql("SELECT sum(stamina + navigation) AS total FROM birds");
  assert.equal(total, gains.length);
});

test("a client's last id outlasts a hundred other clients that come in between", async (t) => {
  const player = await newGuest(await startDaemon(t));
  const first = await player.connect({ client: "first" });
  await first.play("flock.recall");
  await first.close();
  for (let other = 0; other < 100; other++) {
    const tab = await player.connect();
    await tab.play("flock.recall");
    await tab.close();
  }
  assert.equal((await player.connect({ client: "first" })).snapshot.last_id, 1);
});
