import assert from "node:assert/strict";
import { test } from "node:test";
import { assertSound } from "../support/admin.mjs";
import { newFancier, returnAfter } from "../support/career.mjs";
import { outputOf } from "../support/program.mjs";
import { restage } from "../support/staging.mjs";

const FAR_TOSS = { site: "lighthouse", birds: ["1", "2", "3", "4"] };
const POOR_HOMERS = "UPDATE birds SET navigation = 20, intelligence = 20, condition = 50;";

const fates = (tab) => [...tab.events("toss_return"), ...tab.events("lost")];

test("a toss ends the same when watched, after kill -9 and in an absence", async (t) => {
  const { daemon, player, tab } = await newFancier(t, POOR_HOMERS);
  await tab.play("toss.release", FAR_TOSS);
  await daemon.kill();
  await daemon.start();
  const backup = `${daemon.database}.tossed`;
  outputOf(["backup", "--db", daemon.database, backup]);
  const resumed = await player.connect();
  assert.deepEqual(resumed.state.toss, tab.state.toss);
  assert.equal(await resumed.refusal("toss.release", FAR_TOSS), "tossed_today");

  await restage(daemon, "UPDATE lofts SET day_ms = (SELECT due_ms - 1 FROM tosses)");
  const watching = await player.connect();
  await watching.until((state) => !state.toss);
  assert.ok(fates(watching).length === 4 && watching.events("lost").length > 0);
  assertSound(daemon.database);

  await daemon.stop();
  outputOf(["restore", "--db", daemon.database, backup]);
  assert.deepEqual(
    fates(await returnAfter(player, 1)),
    fates(watching).map((event) => ({ ...event, day: 2 })),
  );
});

test("the loft's weather is that of its tosses, and changes with the day", async (t) => {
  const { tab } = await newFancier(t);
  const forecast = async (asker) =>
    (await asker.play("toss.preview", { site: "lighthouse" })).result.weather;
  assert.deepEqual(tab.state.loft.weather, await forecast(tab));

  const { tab: next } = await newFancier(t, "UPDATE lofts SET day_ms = 119900;");
  await next.until((state) => state.loft.day === 2);
  assert.deepEqual(next.state.loft.weather, await forecast(next));
  assert.notDeepEqual(next.state.loft.weather, tab.state.loft.weather);
});

test("lost birds hold their perches for five days, and some walk in", async (t) => {
  const { daemon, player, tab } = await newFancier(
    t,
    "UPDATE birds SET status = 'lost', lost_on_day = 1 WHERE id > 1; UPDATE lofts SET perches = 6;",
  );
  assert.equal(await tab.refusal("shop.buy", { item: "bird", breed: "helmet" }), "loft_full");
  const later = await returnAfter(player, 5);
  const back = later.events("walked_in").map((event) => event.bird);
  assert.ok(back.length > 0 && back.length < 5);
  assert.deepEqual(
    later.birds((bird) => bird.status === "home" && !bird.lost_on_day),
    ["1", ...back.sort()],
  );
  assert.equal(later.state.loft.perches_taken, 1 + back.length);
  assertSound(daemon.database);
});

test("a familiar stray has its name, waits for a perch, and is lost again if left", async (t) => {
  const { daemon, player, tab } = await newFancier(
    t,
    `UPDATE lofts SET day = 20, perches = 5;
     UPDATE birds SET status = 'stray', lost_on_day = 1, name = 'Odysseus' WHERE id = 1;
     INSERT INTO strays (player_id, bird, leaves_on_day, frightened) VALUES (1, 1, 21, 0);`,
  );
  assert.deepEqual([tab.state.stray.name, tab.state.birds[1]], ["Odysseus", undefined]);
  assert.equal(await tab.refusal("trap.begin"), "loft_full");

  const later = await returnAfter(player, 6);
  await later.play("dealer.sell", { birds: ["6"] });
  await later.play("trap.begin");
  await later.play("trap.play", { move: "give_up" });
  assertSound(daemon.database);

  const { stray, birds } = (await returnAfter(player, 1)).state;
  assert.deepEqual([stray, birds[1].status, birds[1].name], [undefined, "lost", "Odysseus"]);
});

test("a stray that turns 400 days old as it waits is the same in a fresh snapshot", async (t) => {
  const { player, tab } = await newFancier(
    t,
    `UPDATE lofts SET day = 20, day_ms = 118000, carried_ms = 0;
     UPDATE birds SET status = 'stray', lost_on_day = 1, hatched_on_day = 20 - 399 WHERE id = 1;
     INSERT INTO strays (player_id, bird, leaves_on_day, young, frightened) VALUES (1, 1, 23, 1, 0);`,
  );
  await tab.until((state) => state.loft.day === 21);
  assert.deepEqual((await player.connect()).state.stray, tab.state.stray);
  assert.equal(tab.state.stray.young, true);
});
