// A line of one's own: strains, who bred a bird, private notes, and the register of first breeders.

import assert from "node:assert/strict";
import { test } from "node:test";
import { admin, assertAdminFails, assertSound } from "../support/admin.mjs";
import { HOMERS } from "../support/career.mjs";
import { daemonOnFormat1 } from "../support/formats.mjs";
import { Player } from "../support/player.mjs";
import { ALL_BLUE_BARS, newTown } from "../support/town.mjs";

const CHICK = "13";
const ODETTE = { keeper: "Odette", keeper_id: "1", strain: "Moonrise" };
const FORMER = { keeper: "a former keeper" };
const SIX_DAYS_S = 720;

const ask = async (tab, type, fields) => (await tab.play(type, fields)).result;
const firstsOf = async (tab) =>
  (await ask(tab, "journal.read")).entries.filter(({ event }) => event.kind === "registered");

test("a chick keeps its breeder and strain through a sale, until a ban or a deletion", async (t) => {
  const town = await newTown(t, 2, ALL_BLUE_BARS);
  let [odette, piet] = await town.connect();
  await odette.play("nest.pair", HOMERS);
  for (let absence = 0; absence < 3; absence++) {
    await town.absence(SIX_DAYS_S);
    [odette, piet] = await town.connect();
  }
  await odette.play("strain.name", { name: "Moonrise" });
  await odette.play("market.list", { bird: CHICK, price: 50 });
  assert.deepEqual((await ask(piet, "market.search")).listings[0].bird.bred_by, ODETTE);
  assert.equal((await ask(piet, "loft.visit", { keeper: "1" })).state.loft.strain, "Moonrise");
  await piet.play("market.buy", { bird: CHICK, price: 50 });
  await piet.play("strain.name", { name: "Piet's Own" });
  assert.equal(piet.state.birds[CHICK].breeder, "1");

  async function assertCredited(breeder) {
    const { birds } = await ask(piet, "bird.pedigree", { bird: CHICK });
    const { entries } = await ask(piet, "register.read");
    assert.deepEqual(
      [birds[CHICK].bred_by, entries[0].bred_by, birds[1].bred_by],
      [breeder, breeder, undefined],
    );
  }
  await assertCredited(ODETTE);
  admin(town.daemon, "ban", "Odette");
  await assertCredited(FORMER);
  admin(town.daemon, "unban", "Odette");
  await assertCredited(ODETTE);
  admin(town.daemon, "delete", "Odette");
  await assertCredited(FORMER);
  assertSound(town.daemon.database);
});

test("the first to hatch a colour is credited once, and an egg tells nothing", async (t) => {
  const town = await newTown(t, 2, ALL_BLUE_BARS);
  let [odette, piet] = await town.connect();
  const pietsPair = { cock: "7", hen: "8" };
  await piet.play("shop.buy", { item: "dna_test", bird: "7" });
  await piet.play("shop.buy", { item: "dna_test", bird: "8" });
  const blueBar = async () => (await ask(piet, "nest.preview", pietsPair)).chicks[0];
  const before = await ask(odette, "register.read");
  await odette.play("nest.pair", HOMERS);
  await piet.play("nest.pair", pietsPair);
  assert.deepEqual(await ask(odette, "register.read"), before);
  assert.equal((await blueBar()).unclaimed, true);

  await town.absence(SIX_DAYS_S);
  piet = await town.players[1].connect();
  assert.equal((await blueBar()).unclaimed, undefined);
  await town.daemon.kill();
  await town.daemon.start();
  [odette, piet] = await town.connect();
  assert.equal(odette.state.birds[CHICK].status, "squab");
  assert.deepEqual(await firstsOf(odette), []);
  assert.deepEqual(
    (await firstsOf(piet)).map(({ event }) => [event.bird, event.colour]),
    [["15", "blue_bar"]],
  );
  const { breeds, entries } = await ask(piet, "register.read", { breed: "racing_homer" });
  assert.deepEqual(breeds.racing_homer, { claimed: 1, own: 1, at_hand: [] });
  assert.deepEqual([entries.length, entries[0].bred_by.keeper], [1, "Piet"]);
  assert.deepEqual(town.daemon.sql("SELECT player, colour FROM admin_register"), [
    { player: "Piet", colour: "blue_bar" },
  ]);
});

test("a note stays with its writer, and reaches no visitor, buyer or moderator", async (t) => {
  const town = await newTown(t, 2);
  const [odette, piet] = await town.connect();
  admin(town.daemon, "role", "Piet", "moderator");
  const text = "Secretly slow";
  const replies = [await piet.play("loft.visit", { keeper: "1" })];
  await odette.play("note.write", { bird: "1", text });
  await odette.play("market.list", { bird: "1", price: 50 });
  assert.equal(await piet.refusal("note.write", { bird: "1", text: "Mine" }), "no_such_bird");
  replies.push(
    await piet.play("market.search"),
    await piet.play("keeper.report", { keeper: "1", about: "loft" }),
    await town.players[1].post("/api/admin", { type: "player", player: "1" }),
    await piet.play("market.buy", { bird: "1", price: 50 }),
    await piet.play("bird.pedigree", { bird: "1" }),
    await piet.play("note.read", { bird: "1" }),
  );
  const elsewhere = [admin(town.daemon, "export", "Piet"), admin(town.daemon, "reports")];
  assert.doesNotMatch(JSON.stringify([replies, piet.state, elsewhere]), /Secretly/);

  await piet.play("note.write", { bird: "1", text: "A bargain" });
  assert.equal((await ask(odette, "note.read", { bird: "1" })).text, text);
  await odette.play("note.write", { bird: "1" });
  assert.equal(await odette.refusal("note.write", { bird: "1", text }), "no_such_bird");
  assert.equal((await ask(piet, "note.read", { bird: "1" })).text, "A bargain");
});

test("a strain's name is reported, replaced or taken away, and cannot come back", async (t) => {
  const town = await newTown(t, 2, "", { "chat-lines-per-minute": 0 });
  const { daemon } = town;
  const [odette, piet] = await town.connect();
  const report = { keeper: "1", about: "strain" };
  const reports = () => JSON.parse(admin(daemon, "reports")).rows.map(({ text }) => text);
  const strains = () => daemon.sql("SELECT strain FROM admin_players").map((row) => row.strain);
  assert.equal(await piet.refusal("keeper.report", report), "no_strain");
  assertAdminFails(daemon, ["rename-strain", "Odette"], /has not named a strain/);

  await odette.play("strain.name", { name: "Rude" });
  await piet.play("keeper.report", report);
  assert.deepEqual(reports(), ["Rude"]);
  admin(daemon, "rename-strain", "Odette", "Polite");
  assert.deepEqual([reports(), strains()], [[], ["Polite", null]]);
  assert.equal(await piet.refusal("strain.name", { name: "RUDE" }), "bad_name");
  assert.match(JSON.stringify(await ask(odette, "mail.read")), /strain .* now called Polite/);

  for (const act of ["rename-strain", "reset-names"]) {
    await odette.play("strain.name", { name: `Until ${act}` });
    await piet.play("keeper.report", report);
    admin(daemon, act, "Odette");
    assert.deepEqual([reports(), strains()], [[], [null, null]]);
    assert.equal(await odette.refusal("strain.name", { name: `Until ${act}` }), "bad_name");
  }
});

test("a format 1 realm's register credits the first hatched chick of each colour", async (t) => {
  const daemon = daemonOnFormat1(t);
  await daemon.start();
  const chicks = daemon.sql(`
    SELECT CAST(bird_id AS TEXT) AS id, events.player_id AS breeder, birds.breed FROM events
    JOIN birds ON birds.id = bird_id WHERE kind = 'hatched' AND NOT birds.is_cross ORDER BY bird_id`);
  const entries = daemon.sql("SELECT * FROM admin_register ORDER BY bird_id");
  const odette = new Player(daemon);
  await odette.logIn("Odette");
  const tab = await odette.connect();

  const blueBars = new Map();
  for (const { id, breeder, breed } of chicks) {
    const { looks } = (await ask(tab, "bird.pedigree", { bird: id })).birds[id];
    const isBlueBar = looks.colour === "blue" && looks.pattern === "bar";
    if (isBlueBar && !looks.dilute && !looks.almond && !blueBars.has(breed)) {
      blueBars.set(breed, [Number(id), breeder]);
    }
  }
  assert.ok(blueBars.size > 0);
  assert.deepEqual(
    entries
      .filter(({ colour }) => colour === "blue_bar")
      .map((row) => [row.bird_id, row.player_id]),
    [...blueBars.values()],
  );
  assert.ok(
    entries.every(({ hatched_utc }) => hatched_utc),
    "none is an egg",
  );
});
