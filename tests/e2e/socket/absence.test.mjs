import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { test } from "node:test";
import { logged } from "../support/admin.mjs";
import { startDaemon } from "../support/daemon.mjs";
import { newGuest } from "../support/player.mjs";
import { restage, timePasses } from "../support/staging.mjs";
import { eventually } from "../support/timeouts.mjs";

const HOUR = 60 * 60;
const WEEK = 7 * 24 * HOUR;

/** Connects and leaves. Gives the days that were caught up, and the loft's day after them. */
async function visit(player) {
  const tab = await player.connect();
  await tab.close();
  return { caughtUp: tab.events("away")[0]?.days ?? 0, day: tab.state.loft.day };
}

async function realmWithVisitor(t, flags) {
  const daemon = await startDaemon(t, flags);
  const player = await newGuest(daemon);
  await visit(player);
  return { daemon, player };
}

test("250 s away is 2 days, reconnects add none, 110 s more add 1, and a week is 6", async (t) => {
  const { daemon, player } = await realmWithVisitor(t);
  await restage(daemon, timePasses(250));
  assert.deepEqual(await visit(player), { caughtUp: 2, day: 3 });
  for (let i = 0; i < 20; i++) {
    assert.deepEqual(await visit(player), { caughtUp: 0, day: 3 });
  }
  await restage(daemon, timePasses(110));
  assert.deepEqual(await visit(player), { caughtUp: 1, day: 4 });
  await restage(daemon, timePasses(WEEK));
  assert.deepEqual(await visit(player), { caughtUp: 6, day: 10 });
  assert.deepEqual(await visit(player), { caughtUp: 0, day: 10 });
});

test("a calendar starts at the first connection, not at signup", async (t) => {
  const daemon = await startDaemon(t);
  const player = await newGuest(daemon);
  await restage(daemon, timePasses(WEEK));
  assert.deepEqual(await visit(player), { caughtUp: 0, day: 1 });
});

test("a clock set back 8 hours passes no days, and pays nothing twice when put right", async (t) => {
  const { daemon, player } = await realmWithVisitor(t);
  await restage(daemon, timePasses(-8 * HOUR));
  assert.deepEqual(await visit(player), { caughtUp: 0, day: 1 });
  await restage(daemon, timePasses(8 * HOUR));
  assert.deepEqual(await visit(player), { caughtUp: 0, day: 1 });
  await restage(daemon, timePasses(120));
  assert.deepEqual(await visit(player), { caughtUp: 1, day: 2 });
});

test("while the clock is behind, time away from a running realm still counts", async (t) => {
  const { daemon, player } = await realmWithVisitor(t);
  await restage(daemon, timePasses(-8 * HOUR), { "time-scale": 1000 });
  await eventually("a day away", async () => (await visit(player)).caughtUp > 0);
});

test("a saved date more than a week ahead is reset, pays nothing, and lets downtime count", async (t) => {
  const { daemon, player } = await realmWithVisitor(t);
  await restage(daemon, timePasses(-52 * WEEK));
  assert.equal((await logged(daemon, "clock_reset")).level, "warning");
  await daemon.kill();
  await restage(daemon, timePasses(250));
  assert.equal((await visit(player)).caughtUp, 2);

  await restage(daemon, timePasses(-WEEK + HOUR));
  await restage(daemon, timePasses(250));
  assert.equal((await visit(player)).caughtUp, 0);
});

test("a catch-up is stored before it is shown, and its report stays until dismissed", async (t) => {
  const { daemon, player } = await realmWithVisitor(t);
  await restage(daemon, timePasses(370));
  const tabs = await Promise.all([player.connect(), player.connect(), player.connect()]);
  await daemon.kill();
  assert.equal(tabs.flatMap((tab) => tab.events("away")).length, 1);
  const { left_at_ms: _, ...report } = tabs[0].state.away;
  assert.deepEqual(report, { days: 3, left_on_day: 1, flock_size: 0, feed_cost: 6 });
  assert.deepEqual(daemon.sql("SELECT day, coins FROM admin_players"), [{ day: 4, coins: 194 }]);

  await daemon.start();
  const tab = await player.connect();
  assert.deepEqual([tab.snapshot.events, tab.state], [[], tabs[0].state]);
  await tab.play("away.dismiss");
  await tab.close();
  assert.equal((await player.connect()).state.away, undefined);
});

test("the day resumes where it stopped", async (t) => {
  const { daemon, player } = await realmWithVisitor(t);
  await restage(daemon, `UPDATE lofts SET day_ms = 47000; ${timePasses(250)}`);
  const { clock } = (await player.connect()).snapshot;
  assert.ok(clock.day_ms >= 47_000 && clock.day_ms < 60_000, "before the next tick");
});

test("the same absence gives the same strays and hawks, however often it is played", async (t) => {
  const daemon = await startDaemon(t);
  const players = await Promise.all(Array.from({ length: 12 }, () => newGuest(daemon)));
  for (const player of players) {
    const tab = await player.connect();
    await tab.play("shop.buy", { item: "trap" });
    await tab.play("flock.release", { birds: tab.tameBirds });
  }
  await daemon.stop();
  const saved = `${daemon.database}.saved`;
  copyFileSync(daemon.database, saved);

  async function comeBackAfter(seconds) {
    copyFileSync(saved, daemon.database);
    await restage(daemon, timePasses(seconds));
    const returns = [];
    for (const player of players) {
      const tab = await player.connect();
      const events = tab.snapshot.events.filter(
        ({ kind }) => !["day", "feed", "away"].includes(kind),
      );
      const { entries } = (await tab.play("away.read")).result;
      assert.deepEqual(entries.map((entry) => entry.event).reverse(), events);
      returns.push({ state: tab.state, events });
    }
    await daemon.stop();
    return returns;
  }
  const first = await comeBackAfter(WEEK);
  assert.ok(first.some(({ events }) => events.some((event) => event.kind === "stray_arrived")));
  assert.deepEqual(await comeBackAfter(2 * WEEK), first);
});
