import assert from "node:assert/strict";
import { test } from "node:test";
import { HOMERS, newFancier } from "../support/career.mjs";
import { startDaemon } from "../support/daemon.mjs";
import { newSupplier } from "../support/orders.mjs";
import { newPetKeeper, PETS_STAND_STILL } from "../support/pets.mjs";
import { newGuest, newTab } from "../support/player.mjs";
import { COMMANDS, definitionOf } from "../support/protocol.mjs";
import { coinsBecome, NEWEST_BIRD_STRAYS, restage, timePasses } from "../support/staging.mjs";
import { flyRound, newStreet } from "../support/street.mjs";
import { newTown } from "../support/town.mjs";
import { CAREER_EXAMPLES } from "./career-examples.mjs";
import { ORDER_EXAMPLES } from "./order-examples.mjs";
import { PET_EXAMPLES, PETS_WITH_A_PAST } from "./pet-examples.mjs";
import { RING_EXAMPLES, RING_STAGING } from "./ring-examples.mjs";
import { STREET_EXAMPLES } from "./street-examples.mjs";
import { WORLD_EXAMPLES, WORLD_STAGING } from "./world-examples.mjs";

const kinds = (reply) => reply.events.map((event) => event.kind);

// One example of each pigeon command, played in this order on one loft. It has 1,000 coins, an
// away report, a waiting stray (bird 6), four tame birds (1 to 4) and an untamed one (5).
const EXAMPLES = {
  async "away.read"(send) {
    assert.deepEqual((await send()).result, { entries: [], more: false }, "no flock flew");
  },
  async "away.dismiss"(send) {
    assert.deepEqual((await send()).patch, { away: null });
  },
  async "news.read"(send) {
    assert.deepEqual((await send()).result, { entries: [], more: false }, "nothing came unasked");
  },
  async "news.mark_seen"(send) {
    assert.equal((await send({ through: 0 })).patch, undefined);
  },
  async "screen.show"(send) {
    for (const screen of definitionOf(COMMANDS["screen.show"].properties.screen).enum) {
      assert.equal((await send({ screen })).patch, undefined);
    }
  },
  async "shop.browse"(send) {
    const { offers } = (await send()).result;
    assert.deepEqual(offers[0], { item: "trap", price: 150 });
    assert.equal(offers.at(-1).refusal.code, "trap_first");
  },
  async "shop.buy"(send) {
    assert.deepEqual((await send({ item: "trap" })).patch, {
      loft: { coins: 850, has_trap: true, goals: ["buy_trap"] },
    });
    const { birds } = (await send({ item: "bird", breed: "racing_homer", sex: "hen" })).patch;
    assert.deepEqual([birds[7].breed, birds[7].sex], ["racing_homer", "hen"]);
    assert.deepEqual((await send({ item: "perches" })).patch.loft, {
      coins: 590,
      perches: 16,
      nest_boxes: 2,
      goals: ["buy_trap", "more_perches"],
    });
  },
  async "dealer.sell"(send) {
    const { patch } = await send({ birds: ["7"] });
    assert.deepEqual(patch, { loft: { coins: 595, perches_taken: 5 }, birds: { 7: null } });
  },
  async "bird.rename"(send) {
    const { patch } = await send({ bird: "1", name: "Cher Ami II" });
    assert.deepEqual(patch, { birds: { 1: { name: "Cher Ami II" } } });
  },
  async "loft.hand_feed"(send) {
    const reply = await send();
    assert.deepEqual([kinds(reply), reply.patch.birds], [["hand_fed"], { 5: { bond: 80 } }]);
  },
  async "routine.set"(send) {
    assert.deepEqual((await send({ on: true })).patch, { loft: { routine: "on" } });
    assert.deepEqual((await send({ on: false })).patch, { loft: { routine: null } });
  },
  async "flock.preview"(send) {
    const { result, patch } = await send({ birds: ["1", "2", "3"] });
    assert.deepEqual(
      [result.training_chance, result.hawk.birds.length, patch],
      [0.4, 3, undefined],
    );
  },
  async "flock.release"(send) {
    const outside = { status: "outside", flew_today: true, in_usual_flock: true };
    assert.deepEqual((await send({ birds: ["1", "2"] })).patch.birds, { 1: outside, 2: outside });
  },
  async "flock.recall"(send) {
    assert.deepEqual((await send()).patch.birds, { 1: { status: "home" }, 2: { status: "home" } });
  },
  async "guide.skip"(send) {
    assert.deepEqual((await send()).patch, { loft: { guided_until: 0 } });
  },
  async "guide.restart"(send, tab) {
    await tab.play("guide.skip");
    await tab.play("tip.dismiss", { tip: "hawk" });
    assert.deepEqual((await send()).patch, { loft: { guided_until: 1, tips_seen: [] } });
  },
  async "tip.dismiss"(send) {
    await send({ tip: "eggs" });
    assert.deepEqual((await send({ tip: "hawk" })).patch, {
      loft: { tips_seen: ["hawk", "eggs"] },
    });
  },
  async "bird.keep_home"(send) {
    assert.deepEqual((await send({ bird: "2" })).patch.birds, { 2: { in_usual_flock: false } });
  },
  async "trap.practise"(send) {
    const { attempt } = (await send()).patch;
    assert.deepEqual([attempt.bird, attempt.practice], ["5", true]);
  },
  async "trap.autoplay"(send) {
    await assert.rejects(send(), /yet to catch your first Helmet/);
  },
  async "trap.begin"(send, tab) {
    await send();
    assert.deepEqual([tab.state.attempt.bird, tab.state.attempt.practice], ["6", false]);
  },
  async "trap.play"(send) {
    const { patch, events } = await send({ move: "give_up" });
    assert.deepEqual(patch, { attempt: null, stray: { frightened: true } });
    assert.equal(events[0].outcome, "given_up");
  },
  async "statement.read"(send) {
    const { opening, lines } = (await send()).result;
    assert.deepEqual([opening, lines[0].day, lines[0].reason], [0, 1, "founding"]);
  },
  async "journal.read"(send) {
    const { entries } = (await send()).result;
    assert.deepEqual([entries[0].event.goal, entries[1].event.kind], ["fly_flock", "sold"]);
    assert.deepEqual((await send({ before: entries[0].id })).result.entries, entries.slice(1));
  },
};

// The store asserts that a query writes nothing, so the example of one that did would stop the daemon.
test("every command of proto/ has an example here", () => {
  assert.deepEqual(
    Object.keys({
      ...EXAMPLES,
      ...CAREER_EXAMPLES,
      ...ORDER_EXAMPLES,
      ...WORLD_EXAMPLES,
      ...STREET_EXAMPLES,
      ...RING_EXAMPLES,
      ...PET_EXAMPLES,
    }).sort(),
    Object.keys(COMMANDS).sort(),
  );
});

test("each command does what it says", async (t) => {
  const daemon = await startDaemon(t);
  const player = await newGuest(daemon);
  await player.connect();
  await restage(daemon, timePasses(120));
  await player.connect();
  await restage(daemon, coinsBecome(1000) + NEWEST_BIRD_STRAYS);
  const tab = await player.connect();
  for (const [type, example] of Object.entries(EXAMPLES)) {
    await t.test(type, () => example((fields) => tab.play(type, fields), tab));
  }
});

test("each command of a fancier's career does what it says", async (t) => {
  const { tab } = await newFancier(t);
  for (const [type, example] of Object.entries(CAREER_EXAMPLES)) {
    await t.test(type, () => example((fields) => tab.play(type, fields), tab));
  }
});

test("each command for orders does what it says", async (t) => {
  const { tab, orders } = await newSupplier(t);
  for (const [type, example] of Object.entries(ORDER_EXAMPLES)) {
    await t.test(type, () => example((fields) => tab.play(type, fields), tab, orders));
  }
});

test("each command of the shared world does what it says", async (t) => {
  const town = await newTown(t, 3, WORLD_STAGING);
  const [odette, piet, rosa] = await town.connect();
  for (const [type, example] of Object.entries(WORLD_EXAMPLES)) {
    const send = (fields) => odette.play(type, fields);
    await t.test(type, () => example(send, { odette, piet, rosa }, town.daemon));
  }
});

test("each command of the street does what it says", async (t) => {
  const town = await newTown(t, 4);
  for (const tab of (await town.connect()).slice(0, 2)) {
    await tab.play("street.join");
    await tab.play("street.set_kit", { birds: tab.tameBirds });
  }
  await flyRound(town, 1);
  const [odette, piet, rosa, sami] = await town.connect();
  for (const [type, example] of Object.entries(STREET_EXAMPLES)) {
    const send = (fields) => odette.play(type, fields);
    await t.test(type, () => example(send, { odette, piet, rosa, sami }, town));
  }
});

test("each command for drawn birds does what it says", async (t) => {
  const [odette, piet] = (await newStreet(t, 2, RING_STAGING)).tabs;
  for (const [type, example] of Object.entries(RING_EXAMPLES)) {
    await t.test(type, () => example((fields) => odette.play(type, fields), { odette, piet }));
  }
});

test("each command for the pets and their Lab does what it says", async (t) => {
  const daemon = await startDaemon(t);
  const players = {};
  for (const type of Object.keys(PET_EXAMPLES)) {
    players[type] = (await newPetKeeper(daemon)).player;
  }
  await restage(daemon, coinsBecome(1000) + PETS_WITH_A_PAST + PETS_STAND_STILL);
  for (const [type, example] of Object.entries(PET_EXAMPLES)) {
    const tab = await players[type].connect();
    await t.test(type, () => example((fields) => tab.play(type, fields), tab, daemon));
  }
});

test("a refused command changes nothing, not even in part, nor last_id", async (t) => {
  const player = await newGuest(await startDaemon(t));
  const tab = await player.connect({ client: "page" });
  const { id } = await tab.play("flock.release", { birds: ["1"] });
  const before = tab.state;
  for (const [code, type, fields] of [
    ["not_bonded", "flock.release", { birds: ["2", "5"] }],
    ["not_bonded", "flock.preview", { birds: ["5"] }],
    ["flew_today", "dealer.sell", { birds: ["2", "1"] }],
    ["flew_today", "nest.pair", HOMERS],
    ["same_sex", "nest.pair", { cock: "2", hen: "4" }],
    ["not_bonded", "toss.release", { site: "abbey", birds: ["2", "5"] }],
    ["no_such_bird", "bird.lock", { birds: ["2", "99"], locked: true }],
    ["not_owned", "loft.decorate", { decoration: "statue", on: true }],
    ["trap_first", "shop.buy", { item: "perches" }],
    ["not_for_sale", "shop.buy", { item: "spare_trap" }],
    ["bad_argument", "shop.buy", { item: "bird", breed: "dodo" }],
    ["no_trap", "trap.begin"],
    ["no_attempt", "trap.play", { move: "pull" }],
  ]) {
    assert.equal(await tab.refusal(type, fields), code);
  }
  const { snapshot } = await player.connect({ client: "page" });
  assert.deepEqual([snapshot.last_id, snapshot.state], [id, before]);
});

test("another player's bird is refused just as one that does not exist", async (t) => {
  const daemon = await startDaemon(t);
  const owner = await newGuest(daemon);
  const [ownerTab, tab] = [await owner.connect(), await newTab(daemon)];
  for (const [type, fieldsFor] of Object.entries({
    "flock.release": (bird) => ({ birds: [tab.tameBirds[0], bird] }),
    "flock.preview": (bird) => ({ birds: [bird] }),
    "dealer.sell": (bird) => ({ birds: [bird] }),
    "bird.rename": (bird) => ({ bird, name: "Mine" }),
    "bird.keep_home": (bird) => ({ bird }),
    "contest.enter": (bird) => ({ contest: "club", bird }),
    "derby.enter": (bird) => ({ bird }),
    "contest.withdraw": (bird) => ({ bird }),
    "market.withdraw": (bird) => ({ bird }),
    "bird.lock": (bird) => ({ birds: [bird], locked: true }),
    "nest.preview": (cock) => ({ cock, hen: tab.tameBirds[1] }),
    "nest.pair": (cock) => ({ cock, hen: tab.tameBirds[1] }),
    "toss.release": (bird) => ({ site: "abbey", birds: [bird] }),
  })) {
    const theirs = await tab.refusal(type, fieldsFor(ownerTab.tameBirds[0]));
    assert.equal(theirs, await tab.refusal(type, fieldsFor("999")));
  }
  await tab.play("shop.buy", { item: "trap" });
  assert.deepEqual((await ownerTab.play("journal.read")).result.entries, []);
  assert.deepEqual(ownerTab.state, ownerTab.snapshot.state);
  assert.deepEqual((await owner.connect()).state, ownerTab.state);
});
