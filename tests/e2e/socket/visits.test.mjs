import assert from "node:assert/strict";
import { test } from "node:test";
import { admin } from "../support/admin.mjs";
import { playRandomly } from "../support/bot.mjs";
import { daemonOnFormat1 } from "../support/formats.mjs";
import { fullRealm } from "../support/full-realm.mjs";
import { newPetKeeper } from "../support/pets.mjs";
import { newTab } from "../support/player.mjs";
import { assertValid, mergePatch } from "../support/protocol.mjs";
import { restage } from "../support/staging.mjs";
import { newTown } from "../support/town.mjs";

// That a bird was once a stray is public.
const PRIVATE =
  /(?<!"origin":)"(coins|genes|carries|stray|attempt|away|macaw|hedgehog|goals|\w+_potential)"/;

const visit = async (tab, keeper = "1") => (await tab.play("loft.visit", { keeper })).result.state;

test("a visit's patches add up to a fresh visit, and hold nothing private", async (t) => {
  const town = await newTown(t, 2, "", { "time-scale": 1000 });
  const visitor = await newTab(town.daemon);
  let state = await visit(visitor);
  assert.equal(state.keeper.online, false);

  const [odette, piet] = await town.connect();
  await odette.play("nest.pair", { cock: "1", hen: "2" });
  await odette.play("shop.buy", { item: "dna_test", bird: "3" });
  await odette.play("market.list", { bird: "5", price: 10 });
  await piet.play("market.buy", { bird: "5", price: 10 });
  await odette.until(({ birds }) => Object.values(birds).some((bird) => bird.sire));
  await playRandomly(town.daemon, [odette], { seed: 1, count: 300 });
  admin(town.daemon, "rename", "Odette", "Odile");
  const left = visitor.next((message) => message.visit?.patch?.keeper?.online === false);
  await Promise.all([left, odette.close()]);

  // A race can still bring a bird home to the sleeping loft, so only what came before counts.
  const reply = await visitor.play("loft.visit", { keeper: "1" });
  const fresh = reply.result.state;
  const earlier = visitor.messages.slice(0, visitor.messages.indexOf(reply));
  const news = earlier.flatMap((message) => message.visit ?? []);
  for (const { patch = {} } of news) {
    state = mergePatch(state, patch);
    assertValid("PublicLoft", state);
  }
  assert.deepEqual(state, fresh);
  assert.equal(fresh.keeper.name, "Odile");
  assert.ok(news.some(({ patch }) => patch?.keeper?.online));
  assert.ok(news.some(({ events }) => events?.some(({ kind }) => kind === "hatched")));
  assert.doesNotMatch(JSON.stringify([fresh, news]), PRIVATE);
  assert.deepEqual(piet.broadcasts("visit"), []);
});

test("a visitor sees no egg, stray or pet's state, and wakes no loft", async (t) => {
  const { daemon, tab } = await fullRealm(t);
  await daemon.stop();
  await daemon.start();
  const lofts = () => daemon.sql("SELECT * FROM admin_players WHERE id = 1");
  const before = lofts();
  const state = await visit(await newTab(daemon));
  assert.deepEqual(Object.keys(state.birds), tab.birds());
  assert.doesNotMatch(JSON.stringify(state), PRIVATE);
  assert.deepEqual(lofts(), before);
});

test("a visitor sees the macaw's coat and the keepsakes, in a format 1 loft too", async (t) => {
  const daemon = daemonOnFormat1(t, { "time-scale": 100 });
  await daemon.start();
  const visitor = await newTab(daemon);
  assert.deepEqual((await visit(visitor, "6")).loft.keepsakes, ["leaf", "feather"]);
  assert.deepEqual(
    daemon.sql("SELECT max(keepsakes) AS kept FROM admin_pets WHERE player_id = 6"),
    [{ kept: "leaf feather" }],
  );

  const { player, tab } = await newPetKeeper(daemon);
  await tab.play("hedgehog.explore", { distance_m: 1200 });
  await restage(
    daemon,
    `UPDATE pets SET haul = 'locket', doing = 'exploring', task_minutes = 57, task_minutes_left = 57,
       collection = '', keepsakes = '' WHERE name = 'Bo'`,
  );
  const watcher = await newTab(daemon);
  const { loft } = await visit(watcher, tab.state.player.id);
  assert.deepEqual([loft.macaw_coat, loft.keepsakes], ["scarlet", undefined]);
  const shown = watcher.next((message) => message.visit?.patch?.loft?.keepsakes);
  await player.connect();
  assert.deepEqual(await shown, ["locket"]);
});

test("a connection watches one loft at a time, and the keeper's other tabs none", async (t) => {
  const town = await newTown(t, 3);
  const [odette, piet, rosa] = await town.connect();
  const otherTab = await town.players[2].connect();
  await visit(rosa, "1");
  await visit(rosa, "2");
  await odette.play("flock.release", { birds: ["1"] });
  await piet.play("flock.release", { birds: ["7"] });
  await Promise.all([rosa.settle(), otherTab.settle()]);
  assert.deepEqual(
    rosa.broadcasts("visit").map(({ keeper, patch }) => [keeper, patch]),
    [["2", { birds: { 7: { status: "outside" } } }]],
  );
  assert.deepEqual(otherTab.broadcasts("visit"), []);
  await rosa.close();
  await piet.play("flock.recall");
});

test("the visitors of a loft, and no others, are told when it is deleted", async (t) => {
  const town = await newTown(t, 3);
  const [, piet, rosa] = await town.connect();
  await visit(piet);
  await visit(rosa, "2");
  const told = piet.next((message) => message.visit?.gone);
  admin(town.daemon, "delete", "Odette");
  await told;
  assert.equal(piet.broadcasts("visit").at(-1).keeper, "1");
  await visit(rosa, "2");
  assert.ok(!rosa.broadcasts("visit").some(({ gone }) => gone));
});
