import assert from "node:assert/strict";
import { test } from "node:test";
import { admin, assertSound } from "../support/admin.mjs";
import { HOMERS, lineOfSiblings, newFancier, returnAfter } from "../support/career.mjs";
import { newGuest } from "../support/player.mjs";
import { outputOf } from "../support/program.mjs";
import { restage } from "../support/staging.mjs";

const MIXED_HOMERS = `
  UPDATE birds SET genes_from_sire = '+AdTSe++++', genes_from_dam = '+b+c++++++' WHERE id = 1;
  UPDATE birds SET genes_from_sire = '++dC+e++++', genes_from_dam = '---c++++++' WHERE id = 2;`;

const eggsOf = (daemon) =>
  daemon.sql(`SELECT sex, genes_from_sire, genes_from_dam, speed_potential, power_potential,
                show_quality FROM birds WHERE origin = 'bred' ORDER BY id`);

test("a pair hatch and fledge two chicks, whose pedigree outlasts them", async (t) => {
  const { daemon, player, tab } = await newFancier(t);
  await tab.play("nest.pair", HOMERS);
  const hatched = await returnAfter(player, 6);
  assert.deepEqual(
    hatched.birds((bird) => bird.status === "squab"),
    ["7", "8"],
  );
  assert.equal(hatched.state.away.feed_cost, 6 * 2, "and not less the goal's 30");
  await hatched.play("dealer.sell", { birds: ["1"] });
  assertSound(daemon.database);

  const fledged = await returnAfter(player, 12);
  assert.deepEqual([fledged.state.nests, fledged.state.birds[7].status], [{}, "home"]);
  const { birds } = (await fledged.play("bird.pedigree", { bird: "7" })).result;
  assert.deepEqual([birds[7].sire, birds[7].dam, birds[1].fate], ["1", "2", "sold"]);
  assert.deepEqual((await fledged.play("bird.pedigree", { bird: "1" })).result.chicks, ["8", "7"]);
  assertSound(daemon.database);
});

test("an egg is the same after kill -9, and after going back to do other things first", async (t) => {
  const { daemon, player, tab } = await newFancier(t, MIXED_HOMERS);
  const backup = `${daemon.database}.before`;
  outputOf(["backup", "--db", daemon.database, backup]);
  await tab.play("nest.pair", HOMERS);
  const eggs = eggsOf(daemon);
  await daemon.kill();
  assert.equal((await returnAfter(player, 6)).events("hatched").length, 2);
  assert.deepEqual(eggsOf(daemon), eggs);

  await daemon.stop();
  outputOf(["restore", "--db", daemon.database, backup]);
  const again = await returnAfter(player, 2);
  await newGuest(daemon);
  await again.play("shop.buy", { item: "bird", breed: "helmet" });
  await again.play("nest.preview", HOMERS);
  await again.play("toss.release", { site: "abbey", birds: ["3"] });
  await again.play("nest.pair", HOMERS);
  assert.deepEqual(eggsOf(daemon), eggs);
});

test("nothing of an egg is sent but its id, and no bird's genes before its test", async (t) => {
  const { daemon, player, tab } = await newFancier(t);
  await tab.play("nest.pair", HOMERS);
  for (const [type, fields] of [
    ["bird.pedigree", { bird: "7" }],
    ["bird.rename", { bird: "7", name: "Yolk" }],
    ["bird.lock", { birds: ["7"], locked: true }],
    ["shop.buy", { item: "dna_test", bird: "7" }],
    ["nest.preview", { cock: "1", hen: "7" }],
  ]) {
    assert.equal(await tab.refusal(type, fields), "no_such_bird");
  }
  await tab.play("bird.pedigree", { bird: "2" });
  await tab.play("journal.read");
  assert.ok(!("7" in (await tab.play("toss.preview", { site: "abbey" })).result.birds));

  const { snapshot } = await player.connect();
  const sent = JSON.stringify([tab.messages, snapshot]) + admin(daemon, "export", "Guest-1");
  const eggs = daemon.sql("SELECT name, ring FROM birds WHERE status = 'egg'");
  for (const secret of [...eggs.flatMap(Object.values), "genes", "knowledge"]) {
    assert.ok(!sent.includes(`"${secret}"`), secret);
  }
  assert.equal(eggs.length, 2);
});

test("DNA tests show a pair's genes to their keeper alone, and make the odds exact", async (t) => {
  const { daemon, tab } = await newFancier(t, MIXED_HOMERS);
  await tab.play("shop.buy", { item: "dna_test", bird: "1" });
  await tab.play("shop.buy", { item: "dna_test", bird: "2" });
  const { genes, carries } = tab.state.birds[1];
  assert.deepEqual(genes.colour, ["ash_red", "brown"]);
  assert.deepEqual(carries, ["brown", "dilute", "t_check", "barless", "red"]);
  assert.deepEqual(tab.state.birds[2].genes.dilute, ["dilute"]);

  const { exact, chicks } = (await tab.play("nest.preview", HOMERS)).result;
  const yellow = chicks.filter(({ looks }) => looks.words === "yellow");
  assert.deepEqual([exact, ...yellow.map(({ chance }) => chance)], [true, 1 / 16, 1 / 16]);

  const visitor = await (await newGuest(daemon)).connect();
  const { result } = await visitor.play("bird.pedigree", { bird: "1" });
  assert.doesNotMatch(JSON.stringify(result), /genes|carries|potential/);
});

test("siblings stay siblings when their parents are dead, sold or deleted", async (t) => {
  const { daemon, player, tab } = await newFancier(t);
  await tab.play("nest.pair", HOMERS);
  await returnAfter(player, 6);
  const leaver = await newGuest(daemon);
  await restage(
    daemon,
    `UPDATE birds SET sex = iif(id = 7, 'cock', 'hen') WHERE id IN (7, 8);
     UPDATE birds SET player_id = 2, status = iif(id = 1, 'dead', 'sold'), departed_on_day = 7
       WHERE id IN (1, 2);`,
  );
  const later = await player.connect();
  const preview = async () => (await later.play("nest.preview", { cock: "7", hen: "8" })).result;
  const before = await preview();
  assert.deepEqual([before.inbreeding, before.refusal.code], [0.25, "too_young"]);

  assert.equal((await leaver.post("/api/delete")).outcome, "200");
  assert.deepEqual(await preview(), before);
  const { birds } = (await later.play("bird.pedigree", { bird: "7" })).result;
  assert.deepEqual(Object.keys(birds), ["1", "2", "7"]);
  assert.deepEqual([birds[1].keeper, birds[1].fate], ["a former keeper", "dead"]);
});

test("the fiftieth generation of siblings previews and breeds", async (t) => {
  const { sql, pair, inbreeding } = lineOfSiblings(50);
  const { daemon, player, tab } = await newFancier(t, sql);
  const { result } = await tab.play("nest.preview", pair);
  assert.ok(Math.abs(result.inbreeding - inbreeding) < 1e-6, `${result.inbreeding}`);

  const { first_chick } = (await tab.play("nest.pair", pair)).patch.nests[1];
  const chick = (await returnAfter(player, 6)).state.birds[first_chick];
  assert.ok(Math.abs(chick.inbreeding - inbreeding) < 1e-4, `${chick.inbreeding}`);
  assertSound(daemon.database);
});

test("an old bird retires into the roll of honour of a studbook that may be full", async (t) => {
  const { player } = await newFancier(
    t,
    `UPDATE birds SET hatched_on_day = 2 - 1800 WHERE id = 3;
     UPDATE lofts SET breeds_owned =
       (SELECT group_concat(breed, ' ') FROM breeds WHERE breed <> 'modena');`,
  );
  const tab = await returnAfter(player, 1);
  assert.deepEqual([tab.state.birds[3], tab.state.loft.perches_taken], [undefined, 5]);
  await tab.play("shop.buy", { item: "bird", breed: "modena" });
  assert.ok(tab.state.loft.goals.includes("every_breed"));

  const { result } = await (await returnAfter(player, 0)).play("studbook.read");
  const { breeds } = (await player.get("/api/catalog")).body;
  assert.deepEqual(Object.keys(result.retired), ["3"]);
  assert.deepEqual(result.breeds_owned, Object.keys(breeds));
});
