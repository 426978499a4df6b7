// Streets: who gets a roof and who loses one, sealed calls, the table, and replays.

import assert from "node:assert/strict";
import { test } from "node:test";
import { admin, assertSound } from "../support/admin.mjs";
import { newGuest } from "../support/player.mjs";
import { flyRound, newStreet, readStreet } from "../support/street.mjs";
import { newTown, SEASON_MS } from "../support/town.mjs";

/** Roofs 0 and 1 meet in this round, and every seventh. */
const FIRST_TWO_MEET = 4;
const SEALED = ["drop", "drop", "cut"];

const replay = async (tab, mix) => (await tab.play("mix.read", { mix })).result;
const keepersOf = async (tab) =>
  (await readStreet(tab)).roofs.filter(({ computer }) => !computer).map(({ name }) => name);

test("a street fills to eight, and then another is founded", async (t) => {
  const { town, tabs } = await newStreet(t, 9);
  const [first, ninth] = [await readStreet(tabs[0]), await readStreet(tabs[8])];
  assert.equal((await keepersOf(tabs[0])).length, 8);
  assert.notEqual(first.street.name, ninth.street.name);
  assert.equal(new Set(ninth.roofs.map(({ name }) => name)).size, 8);
  assert.ok(ninth.roofs.slice(1).every(({ townsperson, manner }) => townsperson && manner));
  assert.equal(new Set(first.fixtures.map(({ roof }) => roof)).size, 7);
  assert.equal(await tabs[0].refusal("street.join"), "on_a_street");
  assert.equal(await tabs[0].refusal("street.found"), "on_a_street");

  await flyRound(town, 1);
  assert.deepEqual(town.daemon.sql("SELECT count(*) AS told FROM events WHERE mail"), [
    { told: 9 },
  ]);
  const outsider = await town.players[8].connect();
  assert.equal(await outsider.refusal("mix.read", { mix: "1" }), "no_such_mix");
  assertSound(town.daemon.database);
});

test("joining needs a name and the Trap, and bad kits and calls are refused", async (t) => {
  const town = await newTown(t, 2, "UPDATE lofts SET has_trap = 0 WHERE player_id = 2;");
  const [odette, piet] = await town.connect();
  const guest = await (await newGuest(town.daemon)).connect();
  assert.equal(await guest.refusal("street.join"), "guest");
  assert.equal(await piet.refusal("street.found"), "no_trap");
  assert.equal(await odette.refusal("street.set_kit", { birds: ["1"] }), "not_on_street");
  assert.equal(await odette.refusal("street.leave"), "not_on_street");

  await odette.play("street.join");
  await odette.play("street.set_kit", { birds: ["1"], calls: SEALED });
  for (const [code, fields] of [
    ["bad_argument", {}],
    ["bad_argument", { calls: ["cut", "cut"] }],
    ["bad_argument", { calls: ["cut", "loop", "cut"] }],
    ["bad_argument", { calls: ["cut", 1, "cut"] }],
    ["bad_argument", { calls: "cut" }],
    ["bad_argument", { birds: ["1", "2", "3", "4", "5", "6"] }],
    ["not_bonded", { birds: ["2", "5"], calls: ["cut", "cut", "cut"] }],
    ["no_such_bird", { birds: ["7"] }],
  ]) {
    const command = { id: 1000, type: "street.set_kit", ...fields };
    assert.equal((await odette.sendText(JSON.stringify(command))).error.code, code);
  }
  const { kit } = await readStreet(odette);
  assert.deepEqual([kit.birds, kit.calls], [["1"], SEALED]);
});

test("calls and kits are sealed from neighbours and views until they are flown", async (t) => {
  const { town, tabs } = await newStreet(t, 2, "", { "defer-writes-from": 1 });
  await tabs[1].play("loft.visit", { keeper: "1" });
  const before = await readStreet(tabs[1]);
  await tabs[0].play("street.set_kit", { birds: ["1", "3"], calls: SEALED });
  assert.deepEqual((await readStreet(tabs[1])).roofs[0], before.roofs[0]);
  assert.doesNotMatch(JSON.stringify(tabs[1].broadcasts("visit")), /in_kit/);
  const views = town.daemon.sql("SELECT name FROM sqlite_schema WHERE type = 'view'");
  for (const { name } of views) {
    assert.doesNotMatch(
      JSON.stringify(town.daemon.sql(`SELECT * FROM ${name}`)),
      /drop drop/,
      name,
    );
  }

  await town.daemon.kill();
  await town.daemon.start();
  await flyRound(town, FIRST_TWO_MEET);
  const [odette, piet] = await town.connect();
  const { mixes, roofs } = await readStreet(piet);
  assert.deepEqual(roofs[0].recent_calls, [SEALED]);
  const { sides, passes } = await replay(piet, mixes[0].id);
  assert.deepEqual(
    [sides[0].kit.map(({ bird }) => bird), passes.map((pass) => pass.sides[0].call)],
    [["1", "3"], SEALED],
  );
  const own = await readStreet(odette);
  assert.deepEqual([own.kit.calls, own.mixes[0].won], [undefined, !mixes[0].won]);
  const [{ event }] = (await odette.play("mail.read")).result.entries;
  assert.deepEqual(
    [event.kind, String(event.mix), event.keeper],
    ["mix_flown", mixes[0].id, "Piet"],
  );
  const { history } = (await town.players[0].post("/api/export")).body;
  assert.deepEqual([history.roofs.length, history.mixes[0].calls], [1, SEALED.join(" ")]);
});

test("a bird that is sold drops out of the kit, even if it is bought back", async (t) => {
  const [odette, piet] = (await newStreet(t, 2)).tabs;
  for (const [seller, buyer] of [
    [odette, piet],
    [piet, odette],
  ]) {
    await seller.play("market.list", { bird: "1", price: 10 });
    await buyer.play("market.buy", { bird: "1", price: 10 });
    assert.equal(buyer.state.birds[1].in_kit, undefined);
  }
  assert.deepEqual((await readStreet(odette)).kit.birds, ["2", "3", "4"]);
});

test("a block by either keeper keeps them apart, and cancels no mix", async (t) => {
  const town = await newTown(t, 4);
  const [odette, piet, rosa, sami] = await town.connect();
  await odette.play("street.join");
  await piet.play("street.join");
  await odette.play("keeper.relate", { keeper: "2", relation: "block" });
  await odette.play("keeper.relate", { keeper: "3", relation: "block" });
  await sami.play("keeper.relate", { keeper: "2", relation: "block" });
  await rosa.play("street.join");
  await sami.play("street.join");
  assert.deepEqual(await keepersOf(sami), ["Rosa", "Sami"]);

  await flyRound(town, FIRST_TWO_MEET);
  const { mixes, roofs } = await readStreet(await town.players[0].connect());
  assert.deepEqual([mixes[0].sides[1].name, roofs[1].blocked], ["Piet", true]);
});

test("the week's best flies the pennant, and one who left waits for the next week", async (t) => {
  const { town } = await newStreet(t, 3);
  await flyRound(town, 1, "UPDATE roofs SET points = 9 - roof WHERE roof IN (0, 2);");
  let [odette, piet, rosa] = await town.connect();
  await rosa.play("street.leave");
  await piet.settle();
  assert.deepEqual(piet.broadcasts("street_changed"), [true]);
  const { computer, points } = (await readStreet(piet)).roofs[2];
  assert.deepEqual([computer, points], [true, 0]);
  assert.equal(await rosa.refusal("street.join"), "left_this_week");

  await town.skipTo(SEASON_MS, "UPDATE streets SET round = 14;");
  [odette, piet, rosa] = await town.connect();
  const pennants = async () => (await readStreet(piet)).roofs.filter(({ pennant }) => pennant);
  assert.deepEqual(
    (await pennants()).map(({ name, points }) => [name, points]),
    [["Odette", 0]],
  );
  await odette.play("street.leave");
  assert.deepEqual(await pennants(), []);
  await rosa.play("street.join");
  assert.deepEqual(await keepersOf(piet), ["Rosa", "Piet"]);
  assertSound(town.daemon.database);
});

test("a replay obeys renames, bans and deletions, which also free the roof", async (t) => {
  const { town, tabs } = await newStreet(t, 2);
  await tabs[0].play("bird.rename", { bird: "1", name: "Zephyr" });
  await flyRound(town, FIRST_TWO_MEET);
  const piet = await town.players[1].connect();
  const [{ id }] = (await readStreet(piet)).mixes;
  async function shownAfter(...words) {
    admin(town.daemon, ...words);
    const [{ kit, name, keeper_id }] = (await replay(piet, id)).sides;
    return [kit[0].name, name, keeper_id];
  }
  assert.deepEqual(await shownAfter("rename", "Odette", "Odile"), ["Zephyr", "Odile", "1"]);
  assert.deepEqual(await shownAfter("rename-bird", "1", "Breeze"), ["Breeze", "Odile", "1"]);
  const hidden = ["A pigeon", "a former keeper", undefined];
  assert.deepEqual(await shownAfter("ban", "Odile"), hidden);
  assert.deepEqual(await keepersOf(piet), ["Piet"]);
  assert.deepEqual(await shownAfter("unban", "Odile"), ["Breeze", "Odile", "1"]);
  assert.deepEqual((await shownAfter("delete", "Odile")).slice(1), hidden.slice(1));
  assertSound(town.daemon.database);
  admin(town.daemon, "delete", "Piet");
  assert.deepEqual(town.daemon.sql("SELECT * FROM streets"), []);
});

test("a damaged street or loft stops no other from flying", async (t) => {
  const town = await newTown(t, 3);
  for (const tab of await town.connect()) {
    await tab.play("street.found");
    await tab.play("street.set_kit", { birds: tab.tameBirds });
  }
  const damage = `UPDATE roofs SET calls = 'loop' WHERE player_id = 1;
                  UPDATE birds SET breed = 'dodo' WHERE id = 7;`;
  await flyRound(town, 1, damage);
  assert.deepEqual(
    town.daemon.sql("SELECT keeper, cut > 0 AS has_birds FROM admin_mixes WHERE NOT computer"),
    [
      { keeper: "Piet", has_birds: 0 },
      { keeper: "Rosa", has_birds: 1 },
    ],
  );
  const odette = await town.players[0].connect();
  assert.equal(await odette.refusal("street.read"), "damaged");
  await odette.play("street.leave");
});
