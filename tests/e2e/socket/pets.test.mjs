import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { test } from "node:test";
import { startDaemon } from "../support/daemon.mjs";
import {
  COLD_DAY,
  HEDGEHOG,
  LAB_QUERIES,
  MACAW,
  newPetKeeper,
  PETS_STAND_STILL,
} from "../support/pets.mjs";
import { newTab } from "../support/player.mjs";
import { COMMANDS } from "../support/protocol.mjs";
import { coinsBecome, restage, timePasses } from "../support/staging.mjs";

const PAGE = { client: "page" };
const WEEK = 7 * 24 * 60 * 60;

const age = (pet) => pet.day * 1440 + pet.minute;
const petsOf = ({ macaw, hedgehog }) => ({ macaw, hedgehog });

async function newKeepers(daemon, count) {
  return Promise.all(Array.from({ length: count }, () => newPetKeeper(daemon, PAGE)));
}

/** Dusk brings any pet up to date that has fallen into distress, or is over a day behind. */
function isLookIn({ events = [], patch }, species) {
  const isDusk = events.some(({ kind }) => kind === "day");
  return isDusk && ("distress" in patch[species] || "day" in patch[species]);
}

test("a watched pet is patched, and one that nobody watches causes no traffic", async (t) => {
  const { tab } = await newPetKeeper(await startDaemon(t, { "time-scale": 1000 }));
  async function petsPatchedOn(screen) {
    const start = tab.messages.indexOf(await tab.play("screen.show", { screen })) + 1;
    for (let day = 0; day < 3; day++) {
      await tab.nextEvent("day");
    }
    const messages = tab.messages.slice(start);
    return ["macaw", "hedgehog"].filter((species) =>
      messages.some((message) => message.patch?.[species] && !isLookIn(message, species)),
    );
  }
  const adopted = tab.state.hedgehog;
  assert.deepEqual(await petsPatchedOn("loft"), []);
  assert.deepEqual(await petsPatchedOn("aviary"), ["macaw"]);
  assert.deepEqual(await petsPatchedOn("garden"), ["hedgehog"]);
  assert.deepEqual(await petsPatchedOn("none"), []);
  assert.ok(age(tab.state.hedgehog) - age(adopted) > 720, "it lived the time that it was unseen");
});

test("after kill -9 each pet is just as it was last seen", async (t) => {
  const daemon = await startDaemon(t, { "time-scale": 20 });
  const { player, tab } = await newPetKeeper(daemon);
  await tab.play("pet.buy", { ...HEDGEHOG, item: "scarf" });
  await tab.play("pet.feed", { ...MACAW, food: "seeds" });
  await tab.play("screen.show", { screen: "aviary" });
  await tab.until(({ macaw }) => macaw.bowl.seeds < 1);
  await tab.play("screen.show", { screen: "none" });
  await daemon.kill();

  await restage(daemon, PETS_STAND_STILL, { "time-scale": 1 });
  assert.deepEqual(petsOf((await player.connect()).state), petsOf(tab.state));
});

test("a training session is not rolled again, by a resend or from an older file", async (t) => {
  const daemon = await startDaemon(t);
  const keepers = await newKeepers(daemon, 20);
  await daemon.stop();
  daemon.sql(`UPDATE pets SET stamina = 30; ${PETS_STAND_STILL}`); // the chance is about even
  const saved = `${daemon.database}.saved`;
  copyFileSync(daemon.database, saved);

  async function trainAll(outcome) {
    await daemon.start();
    const macaws = [];
    for (const { player } of keepers) {
      const tab = await player.connect(PAGE);
      const reply = await tab.send("macaw.train", { id: 3, trick: "wave" });
      assert.equal(reply.error?.code ?? "ok", outcome);
      macaws.push(tab.state.macaw);
    }
    return macaws;
  }
  const first = await trainAll("ok");
  await daemon.kill();
  assert.deepEqual(await trainAll("repeated"), first);
  await daemon.stop();
  copyFileSync(saved, daemon.database);
  assert.deepEqual(await trainAll("ok"), first);
});

const WORTH = {
  leaf: 1,
  acorn: 2,
  pinecone: 3,
  feather: 4,
  snail_shell: 5,
  marble: 7,
  old_key: 10,
  locket: 20,
};

test("a trip's haul is fixed as it sets out, kept through kill -9, and shown at home", async (t) => {
  const daemon = await startDaemon(t);
  const keepers = await newKeepers(daemon, 8);
  await restage(daemon, `UPDATE pets SET happiness = 100; ${PETS_STAND_STILL}`);
  const connectAll = () => Promise.all(keepers.map(({ player }) => player.connect()));
  const tabs = await connectAll();
  await Promise.all(tabs.map((tab) => tab.play("hedgehog.explore", { distance_m: 1200 })));
  await daemon.kill();
  const hauls = daemon.sql(`SELECT name, haul_coins FROM (SELECT player_id, haul_coins FROM pets
    WHERE species = 'hedgehog') JOIN players ON players.id = player_id`);
  assert.ok(hauls.some((haul) => haul.haul_coins > 0));

  await daemon.start();
  for (const { state } of [...tabs, ...(await connectAll())]) {
    const { haul, basket_coins, collection } = state.hedgehog.foraging;
    assert.deepEqual([haul, basket_coins, collection], [[], 0, []]);
    assert.deepEqual(state.hedgehog, tabs[0].state.hedgehog, "nothing tells a lucky one apart");
  }

  await restage(daemon, `UPDATE pets SET accounted_ms = accounted_ms - 3660000;`);
  for (const { state } of await connectAll()) {
    const { haul, basket_coins } = state.hedgehog.foraging;
    assert.equal(basket_coins, hauls.find(({ name }) => name === state.player.name).haul_coins);
    assert.equal(
      haul.reduce((sum, find) => sum + WORTH[find], 0),
      basket_coins,
    );
  }
});

test("a week away is 720 steps for each pet, and they are lived once", async (t) => {
  const daemon = await startDaemon(t);
  const { player, tab: before } = await newPetKeeper(daemon);
  const seenOnLeaving = "UPDATE pets SET accounted_ms = (SELECT accounted_ms FROM lofts);";
  await restage(daemon, seenOnLeaving + timePasses(WEEK));
  const livedBy = ({ state }) =>
    ["macaw", "hedgehog"].map((species) => age(state[species]) - age(before.state[species]));

  const returnedAt = Date.now();
  assert.deepEqual(livedBy(await player.connect()), [720, 720]);
  await daemon.kill();
  await daemon.start();
  for (let visit = 0; visit < 5; visit++) {
    const tab = await player.connect();
    const secondsSince = Math.ceil((Date.now() - returnedAt) / 1000);
    for (const lived of livedBy(tab)) {
      assert.ok(lived >= 720 && lived <= 720 + secondsSince, `${lived} steps`);
    }
    await tab.close();
  }
});

test("the Lab neither touches a player's pets nor depends on them", async (t) => {
  const daemon = await startDaemon(t, { "time-scale": 1000 });
  const [{ tab }, petless] = [await newPetKeeper(daemon), await newTab(daemon)];
  const [seen, stored] = [petsOf(tab.state), daemon.sql("SELECT * FROM pets")];
  await tab.nextEvent("day");
  for (const [type, fields] of Object.entries(LAB_QUERIES)) {
    const { result } = await tab.play(type, fields);
    assert.deepEqual(result, (await petless.play(type, fields)).result);
  }
  assert.deepEqual([petsOf(tab.state), daemon.sql("SELECT * FROM pets")], [seen, stored]);
});

test("a number is taken to the ends of its range, and refused with the range past them", async (t) => {
  const { player, tab } = await newPetKeeper(await startDaemon(t));
  const { ranges } = (await player.get("/api/catalog")).body.pets;
  const commands = {
    ...LAB_QUERIES,
    "lab.day": { ...COLD_DAY, ...HEDGEHOG },
    "macaw.swing": {},
    "hedgehog.roll": { toy: "ball" },
    "hedgehog.explore": {},
  };
  for (const [type, fields] of Object.entries(commands)) {
    const numbers = Object.entries(COMMANDS[type].properties).filter(([, is]) => "maximum" in is);
    for (const [field, { minimum, maximum, type: kind }] of numbers) {
      const sendWith = (value) =>
        tab.sendText(JSON.stringify({ id: ++tab.lastSentId, type, ...fields, [field]: value }));
      const range = { least: minimum, most: maximum, whole: kind === "integer" };
      assert.deepEqual(ranges[type][field], range);
      for (const value of [minimum - 1, maximum + 1, 1e308]) {
        const { error } = await sendWith(value);
        assert.equal(error.code, "bad_argument");
        assert.match(error.message, new RegExp(`^"${field}" .* from ${minimum} to ${maximum}\\.$`));
      }
      for (const value of [minimum, maximum]) {
        assert.notEqual((await sendWith(value)).error?.code, "bad_argument");
      }
    }
  }
});

test("what a pet cannot do is refused with the cause, and changes nothing", async (t) => {
  const daemon = await startDaemon(t);
  const { player } = await newPetKeeper(daemon);
  const worn = `UPDATE pets SET stamina = 5, bowl_1_g = 24 WHERE species = 'macaw';
    UPDATE pets SET minute = 0, doing = 'sleeping', activity = 'sleep' WHERE species = 'hedgehog';`;
  await restage(daemon, worn + coinsBecome(10) + PETS_STAND_STILL);
  const tab = await player.connect();
  for (const [code, type, fields] of [
    ["already_adopted", "pet.adopt", { ...MACAW, coat: "scarlet", name: "Another" }],
    ["bad_name", "pet.rename", { ...MACAW, name: " " }],
    ["wrong_food", "pet.feed", { ...MACAW, food: "beetles" }],
    ["bowl_full", "pet.feed", { ...MACAW, food: "seeds" }],
    ["not_owned", "pet.climate", { ...MACAW, climate: "automatic" }],
    ["not_owned", "pet.use", { ...HEDGEHOG, item: "hat", on: true }],
    ["awake", "pet.wake", MACAW],
    ["asleep", "pet.cuddle", HEDGEHOG],
    ["too_tired", "macaw.fly"],
    ["locked", "macaw.train", { trick: "hello" }],
    ["unskilled", "macaw.perform", { trick: "wave" }],
    ["not_for_sale", "pet.buy", { ...MACAW, item: "hat" }],
    ["already_owned", "pet.buy", { ...HEDGEHOG, item: "ball" }],
    ["not_enough_coins", "pet.buy", { ...HEDGEHOG, item: "hat" }],
    ["basket_empty", "hedgehog.sell_finds"],
    ["no_trace", "pet.trace", MACAW],
    ["bad_argument", "lab.day", { ...COLD_DAY, diet: "insects" }],
    ["bad_argument", "lab.day", { ...COLD_DAY, trip_m: 100 }],
  ]) {
    assert.equal(await tab.refusal(type, fields), code);
  }
  assert.deepEqual((await player.connect()).state, tab.snapshot.state);
  assert.equal(await (await newTab(daemon)).refusal("macaw.clean"), "no_pet");
});
