import assert from "node:assert/strict";
import { test } from "node:test";
import { startDaemon } from "../support/daemon.mjs";
import { newGuest } from "../support/player.mjs";
import { NEWEST_BIRD_STRAYS, restage } from "../support/staging.mjs";
import { withTimeout } from "../support/timeouts.mjs";

const PAGE = { client: "page" };

// The write-ahead log outgrows it before its first checkpoint, which comes at 100 pages.
const SMALL_DISK = ["prlimit", "--fsize=180000"];

async function keeperWithTrap(daemon) {
  const player = await newGuest(daemon);
  const tab = await player.connect();
  await tab.play("shop.buy", { item: "trap" });
  await tab.close();
  return player;
}

/** Keeps commands in flight until the socket closes. Each adds 1 to the loft's practices. */
async function practiseUntilCutOff(tab, inFlight) {
  async function practise() {
    while ((await tab.send("trap.practise").catch(() => undefined))?.ok);
  }
  await Promise.all(Array.from({ length: inFlight }, practise));
}

function assertWhole(daemon) {
  assert.deepEqual(daemon.sql("PRAGMA integrity_check"), [{ integrity_check: "ok" }]);
  assert.deepEqual(daemon.sql("PRAGMA foreign_key_check"), []);
}

test("kill -9 amid commands keeps each that was acknowledged, and runs none twice", async (t) => {
  const daemon = await startDaemon(t);
  const player = await keeperWithTrap(daemon);
  let tab = await player.connect(PAGE);
  for (const acknowledgements of [1, 2, 7, 30, 101, 250]) {
    const killed = tab
      .next(() => tab.replies.length === acknowledgements)
      .then(() => daemon.kill());
    await Promise.all([practiseUntilCutOff(tab, 20), killed]);
    const [acknowledged, sent] = [tab.replies.at(-1).id, tab.lastSentId];

    await daemon.start();
    tab = await player.connect(PAGE);
    const lastId = tab.snapshot.last_id;
    assert.ok(lastId >= acknowledged, `${acknowledged} were acknowledged, and ${lastId} kept`);
    assert.equal(tab.state.loft.practices, lastId);

    for (let id = acknowledged; id <= sent; id++) {
      assert.equal((await tab.send("trap.practise", { id })).ok, id > lastId);
    }
    tab = await player.connect(PAGE);
    assert.equal(tab.state.loft.practices, sent);
  }
  assertWhole(daemon);
});

test("on a full disk nothing unwritten is acknowledged, and the file opens whole", async (t) => {
  const daemon = await startDaemon(t);
  const player = await keeperWithTrap(daemon);
  await daemon.stop();
  await daemon.start({}, SMALL_DISK);
  const tab = await player.connect(PAGE);
  await practiseUntilCutOff(tab, 3);

  assert.equal(await withTimeout("loftd to give up", daemon.exited), 1);
  assert.match(
    daemon.stderr,
    /level=error event=stopping database=\S+realm\.db cause=".*(file size|File too large)/,
  );
  assert.ok(tab.replies.length > 0 && tab.replies.every((reply) => reply.ok));
  await daemon.start();
  const { snapshot } = await player.connect(PAGE);
  assert.deepEqual([snapshot.last_id, snapshot.state], [tab.replies.length, tab.state]);
  assertWhole(daemon);
});

test("on a full disk no cookie is given for a loft that was not saved", async (t) => {
  const daemon = await startDaemon(t);
  await daemon.stop();
  await daemon.start({}, SMALL_DISK);
  const guests = [];
  await assert.rejects(async () => {
    for (;;) {
      guests.push(await newGuest(daemon));
    }
  }, /socket hang up|ECONNRESET/);
  await daemon.exited;
  await daemon.start();
  assert.ok(guests.length > 0);
  for (const guest of guests) {
    assert.equal((await guest.connect()).birds().length, 6);
  }
});

test("a stray and the attempt at it are the same after a reconnect or kill -9", async (t) => {
  const daemon = await startDaemon(t);
  const player = await keeperWithTrap(daemon);
  await restage(daemon, NEWEST_BIRD_STRAYS);
  let tab = await player.connect();
  await tab.play("trap.begin");
  for (let turn = 0; tab.state.attempt; turn++) {
    await tab.play("trap.play", { move: turn < 3 ? "wait" : "give_up" });
    const seen = tab.state;
    await (turn % 2 ? tab.close() : daemon.kill().then(() => daemon.start()));
    tab = await player.connect();
    assert.deepEqual(tab.state, seen);
  }
  assert.equal(await tab.refusal("trap.begin"), "frightened");
});

test("every hawk and stray that was seen is in the file, once, after kill -9", async (t) => {
  const daemon = await startDaemon(t);
  const players = await Promise.all(Array.from({ length: 10 }, () => keeperWithTrap(daemon)));
  await restage(daemon, "", { "time-scale": 1000 });
  const tabs = await Promise.all(players.map((player) => player.connect()));

  const seen = (kind) => tabs.flatMap((tab) => tab.events(kind));
  async function flyUntilBothAreSeen(tab) {
    while (seen("hawk").length === 0 || seen("stray_arrived").length === 0) {
      await tab.send("flock.release", { birds: tab.tameBirds });
      await tab.nextEvent("day");
    }
  }
  await Promise.race(tabs.map(flyUntilBothAreSeen));
  await daemon.kill();
  await Promise.all(tabs.map((tab) => tab.closed()));
  await daemon.start({ "time-scale": 1 });
  await Promise.all(players.map((player) => player.connect()));

  for (const { kind, day, bird, breed, outcome } of [...seen("hawk"), ...seen("stray_arrived")]) {
    const rows = daemon.sql(
      `SELECT breed, detail FROM admin_events
         WHERE kind = '${kind}' AND day = ${day} AND bird_id = ${bird}`,
    );
    assert.deepEqual(rows, [{ breed, detail: outcome ?? null }]);
  }
});
