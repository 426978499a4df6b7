// Sales and stud service between real lofts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { admin, assertSound } from "../support/admin.mjs";
import { newGuest, PASSWORD } from "../support/player.mjs";
import { NAMES, newTown, PURSE } from "../support/town.mjs";

const OFFER = { bird: "1", price: 200 };
const SOLD = { market_sale: 200, market_fee: -20 };
const BOUGHT = { market_purchase: -200 };

const outcomes = (replies) => replies.map((reply) => reply.error?.code ?? "ok").sort();
const search = async (tab, fields) => (await tab.play("market.search", fields)).result;

test("the market opens to a named keeper on day 30, and anyone may look", async (t) => {
  const days = "UPDATE lofts SET day = 31 - player_id;";
  const town = await newTown(t, 2, days, { "market-from-day": undefined });
  const [odette, piet] = await town.connect();
  const guest = await (await newGuest(town.daemon)).connect();
  await odette.play("market.list", OFFER);
  for (const [tab, code] of [
    [piet, "market_closed"],
    [guest, "guest"],
  ]) {
    const [bird, hen] = tab.birds();
    assert.equal(await tab.refusal("market.buy", OFFER), code);
    assert.equal(await tab.refusal("market.list", { bird, price: 1 }), code);
    assert.equal(await tab.refusal("stud.offer", { bird, price: 1 }), code);
    assert.equal(await tab.refusal("stud.pair", { cock: "1", hen, price: 200 }), code);
    const { total, refusal } = await search(tab);
    assert.deepEqual([total, refusal.code], [1, code]);
  }
  assert.match((await search(guest)).refusal.message, /claim your loft and reach its day 30/);
});

test("a listed bird is held, and a purchase names the price that it saw", async (t) => {
  const town = await newTown(t, 2);
  const [odette, piet] = await town.connect();
  await odette.play("market.list", OFFER);
  for (const [type, fields] of [
    ["flock.release", { birds: ["1"] }],
    ["dealer.sell", { birds: ["1"] }],
    ["toss.release", { site: "abbey", birds: ["1"] }],
    ["nest.pair", { cock: "1", hen: "2" }],
    ["contest.enter", { contest: "club", bird: "1" }],
    ["stud.offer", OFFER],
  ]) {
    assert.equal(await odette.refusal(type, fields), "listed", type);
  }
  for (const price of [0, 1.5, 1_000_001]) {
    const reply = await odette.sendText(
      JSON.stringify({ id: 99, type: "market.list", ...OFFER, price }),
    );
    assert.equal(reply.error.code, "bad_argument");
  }
  assert.equal(await odette.refusal("market.buy", OFFER), "own_bird");
  assert.equal(await piet.refusal("market.withdraw", { bird: "1" }), "no_such_bird");
  assert.equal(await piet.refusal("market.buy", { ...OFFER, bird: "2" }), "not_listed");

  const dear = { ...OFFER, price: PURSE + 1 };
  await odette.play("market.list", dear);
  assert.equal(await piet.refusal("market.buy", OFFER), "price_changed");
  assert.equal(await piet.refusal("market.buy", dear), "not_enough_coins");
  assert.deepEqual(town.daemon.sql("SELECT seller, kind, price FROM admin_offers"), [
    { seller: "Odette", kind: "sale", price: PURSE + 1 },
  ]);
  await odette.play("market.withdraw", { bird: "1" });
  assert.equal(await piet.refusal("market.buy", dear), "not_listed");
  assert.equal((await search(piet)).total, 0);
  assert.deepEqual([town.ledgerOf("Odette"), town.ledgerOf("Piet")], [{}, {}]);
});

test("a sleeping seller is paid and stays asleep, and the bird keeps its id and age", async (t) => {
  const town = await newTown(t, 2, "UPDATE lofts SET day = 500 WHERE player_id = 2;");
  const [seller, buyer] = town.players;
  const first = await seller.connect();
  await first.play("bird.rename", { bird: "1", name: "Zoë 🐦" });
  await first.play("market.list", OFFER);
  const { price, hatched_on_day, ...before } = first.state.birds[1];
  await town.absence(250);

  const piet = await buyer.connect();
  const [listing] = (await search(piet)).listings;
  assert.deepEqual([listing.bird.keeper, listing.age_days], ["Odette", 1 - hatched_on_day]);
  const { events } = await piet.play("market.buy", OFFER);
  assert.deepEqual([events[0].name, events[0].keeper], ["Zoë 🐦", "Odette"]);
  assert.deepEqual(piet.state.birds[1], {
    ...before,
    status: "home",
    hatched_on_day: piet.state.loft.day - listing.age_days,
  });
  assert.deepEqual((await buyer.connect()).state, piet.state);
  assert.deepEqual([town.ledgerOf("Odette"), town.ledgerOf("Piet")], [SOLD, BOUGHT]);
  const days = town.daemon.sql("SELECT day, online FROM admin_players WHERE name = 'Odette'");
  assert.deepEqual(days, [{ day: 1, online: 0 }]);
  assert.deepEqual(town.daemon.sql("SELECT kind, seller, buyer, price, fee FROM admin_deals"), [
    { kind: "sale", seller: "Odette", buyer: "Piet", price: 200, fee: 20 },
  ]);

  const odette = await seller.connect();
  assert.deepEqual([odette.state.birds[1], odette.state.loft.unread_mail], [undefined, 1]);
  assert.equal(odette.events("away")[0].days, 2);
  await piet.play("market.list", OFFER);
  await odette.play("market.buy", OFFER);
  assert.deepEqual(town.ownersOf(1), ["Odette"]);
  assertSound(town.daemon.database);
});

test("of eight buyers for one bird, one gets it", async (t) => {
  const town = await newTown(t, 9);
  const [odette, ...buyers] = await town.connect();
  await odette.play("market.list", OFFER);
  const replies = await Promise.all(buyers.map((tab) => tab.send("market.buy", OFFER)));
  assert.deepEqual(outcomes(replies), [...Array(7).fill("not_listed"), "ok"]);
  assert.deepEqual(town.ownersOf(1), [NAMES[1 + replies.findIndex((reply) => reply.ok)]]);
  await odette.settle();
  assert.equal(odette.state.loft.coins, PURSE + 180);
  assert.deepEqual(town.daemon.sql("SELECT sum(coins) AS coins FROM admin_players"), [
    { coins: 9 * PURSE - 20 },
  ]);
});

test("of ten identical purchases in one write, one succeeds", async (t) => {
  const town = await newTown(t, 2);
  const [odette, piet] = await town.connect();
  await odette.play("market.list", OFFER);
  const tenTimes = () => Array.from({ length: 10 }, () => piet.send("market.buy", OFFER));
  assert.deepEqual(outcomes(await piet.inOneWrite(tenTimes)), [
    ...Array(9).fill("not_listed"),
    "ok",
  ]);
  assert.deepEqual([town.ledgerOf("Odette"), town.ledgerOf("Piet")], [SOLD, BOUGHT]);
});

test("whatever is cut, and when, a resent purchase takes effect once", async (t) => {
  const town = await newTown(t, 2);
  const { daemon } = town;
  const cuts = {
    buyer: (buyer) => buyer.socket.terminate(),
    seller: (_, seller) => seller.socket.terminate(),
    server: () => daemon.kill().then(() => daemon.start()),
  };
  let sales = 0;
  for (const step of ["listed", "sent", "answered"]) {
    for (const [what, cut] of Object.entries(cuts)) {
      const [from, to] = sales++ % 2 ? [1, 0] : [0, 1];
      const client = `${step}-${what}`;
      const seller = await town.players[from].connect();
      const buyer = await town.players[to].connect({ client });
      const purchase = { ...OFFER, id: 1 };
      await seller.play("market.list", OFFER);
      const reply = step !== "listed" && buyer.send("market.buy", purchase).catch(() => {});
      if (step === "answered") {
        await reply;
      }
      await cut(buyer, seller);

      const again = await (await town.players[to].connect({ client })).send("market.buy", purchase);
      const expected = { listed: /ok/, sent: /ok|repeated/, answered: /repeated/ }[step];
      assert.match(outcomes([again])[0], expected, client);
      assert.deepEqual(town.ownersOf(1), [NAMES[to]], client);
      const [{ net }] = daemon.sql(
        "SELECT sum(amount) AS net FROM ledger WHERE reason GLOB 'market*'",
      );
      assert.equal(net, -20 * sales, client);
    }
  }
  assertSound(daemon.database);
});

test("a cock at stud stays at home, and his keeper is paid and named", async (t) => {
  const town = await newTown(t, 2);
  let [odette, piet] = await town.connect();
  const pairing = { cock: "1", hen: "8" };
  assert.equal(await odette.refusal("stud.offer", { bird: "2", price: 50 }), "not_a_cock");
  await odette.play("stud.offer", { bird: "1", price: 50 });
  assert.equal(await piet.refusal("market.buy", { bird: "1", price: 50 }), "not_listed");
  assert.equal(await piet.refusal("nest.pair", pairing), "no_such_bird");
  assert.equal(await piet.refusal("stud.pair", { ...pairing, price: 49 }), "price_changed");
  assert.equal(await piet.refusal("stud.pair", { cock: "1", hen: "7", price: 50 }), "same_sex");
  const { result } = await piet.play("nest.preview", pairing);
  assert.deepEqual([result.price, result.exact], [70, false]);

  await piet.play("stud.pair", { ...pairing, price: 50 });
  assert.deepEqual(town.ledgerOf("Odette"), { market_sale: 50, market_fee: -5 });
  assert.deepEqual(town.ledgerOf("Piet"), { market_purchase: -50, nest: -20 });
  await town.absence(6 * 120);
  [odette, piet] = await town.connect();
  assert.equal(odette.state.birds[1].status, "at_stud");
  const chick = piet.state.nests[1].first_chick;
  assert.deepEqual([piet.state.birds[chick].sire, piet.state.birds[8].status], ["1", "home"]);
  const { birds } = (await piet.play("bird.pedigree", { bird: chick })).result;
  assert.equal(birds[1].keeper, "Odette");

  await odette.play("market.withdraw", { bird: "1" });
  await odette.play("market.list", OFFER);
  await piet.play("market.buy", OFFER);
  const afterSale = (await piet.play("bird.pedigree", { bird: chick })).result;
  assert.equal(afterSale.birds[1].keeper, "Piet");
  assert.deepEqual(afterSale.studs, { 1: { keeper: "Odette", keeper_id: "1" } });
  assertSound(town.daemon.database);
});

test("a ban withdraws a seller's offers, whether or not the daemon runs", async (t) => {
  const town = await newTown(t, 3);
  const [odette, piet, rosa] = await town.connect();
  await odette.play("stud.offer", OFFER);
  await odette.play("market.list", { bird: "2", price: 9 });
  await piet.play("market.list", { bird: "8", price: 9 });

  admin(town.daemon, "ban", "Odette");
  const totals = [(await search(rosa)).total, (await search(rosa, { offer: "stud" })).total];
  assert.deepEqual(totals, [1, 0]);
  assert.equal(await rosa.refusal("market.buy", { bird: "2", price: 9 }), "not_listed");

  await town.daemon.stop();
  admin(town.daemon, "ban", "Piet");
  assert.deepEqual(town.daemon.sql("SELECT * FROM admin_offers"), []);
  assertSound(town.daemon.database);
});

test("a deal is kept for 90 days, and while either ledger is whole", async (t) => {
  const town = await newTown(t, 3);
  const [odette, piet, rosa] = await town.connect();
  for (const [bird, buyer] of Object.entries({ 1: piet, 2: piet, 3: rosa })) {
    await odette.play("market.list", { bird, price: 9 });
    await buyer.play("market.buy", { bird, price: 9 });
  }
  // Odette's and Piet's ledgers first fold on day 750. Rosa's stays whole.
  await town.skipTo(
    0,
    `UPDATE lofts SET day = 749 WHERE player_id <= 2;
     UPDATE deals SET happened_at = happened_at - iif(bird = 2, 89, 91) * 86400;`,
  );
  await town.absence(120);
  const dealsKept = () => town.daemon.sql("SELECT bird FROM deals").map(({ bird }) => bird);
  await town.players[0].connect();
  assert.deepEqual(dealsKept().sort(), [1, 2, 3]);
  await town.players[1].connect();
  assert.deepEqual(dealsKept().sort(), [2, 3]);
  assertSound(town.daemon.database);
});

test("a deleted seller's offers go, and what was bought of them stays", async (t) => {
  const town = await newTown(t, 2);
  const [odette, piet] = await town.connect();
  await odette.play("stud.offer", OFFER);
  await odette.play("market.list", { bird: "2", price: 9 });
  await odette.play("market.list", { bird: "3", price: 9 });
  await piet.play("stud.pair", { cock: "1", hen: "8", price: 200 });
  await piet.play("market.buy", { bird: "2", price: 9 });
  await piet.play("loft.visit", { keeper: "1" });
  await town.players[0].post("/api/delete", { password: PASSWORD });

  assert.deepEqual(
    [(await search(piet)).total, (await search(piet, { offer: "stud" })).total],
    [0, 0],
  );
  assert.equal(await piet.refusal("market.buy", { bird: "3", price: 9 }), "not_listed");
  assert.equal(await piet.refusal("loft.visit", { keeper: "1" }), "no_such_keeper");
  await piet.play("journal.read");
  await town.absence(6 * 120);
  const tab = await town.players[1].connect();
  assert.deepEqual([tab.events("hatched").length, town.ownersOf(2)], [2, ["Piet"]]);
  admin(town.daemon, "export", "Piet");
  assertSound(town.daemon.database);
});

test("a search pages through each listing once, and finds a bird by its looks", async (t) => {
  const town = await newTown(
    t,
    5,
    `UPDATE birds SET status = 'listed', price = 1 + id % 3 WHERE id % 6;
     UPDATE birds SET genes_from_sire = '++++++++++', genes_from_dam = iif(sex = 'hen', '---+++++++', '++++++++++');
     UPDATE birds SET genes_from_sire = '++++S+++++' WHERE id = 8;`,
  );
  const tab = await town.players[0].connect();
  const first = await search(tab);
  const second = await search(tab, { after: first.next });
  const listings = [...first.listings, ...second.listings];
  assert.deepEqual([first.total, first.listings.length, second.next], [25, 20, undefined]);
  assert.equal(new Set(listings.map(({ id }) => id)).size, 25);
  const prices = listings.map(({ bird }) => bird.price);
  assert.deepEqual(prices, [...prices].sort());
  assert.doesNotMatch(JSON.stringify(listings), /genes/);

  const found = async (fields) => (await search(tab, fields)).listings.map(({ id }) => id);
  assert.deepEqual(await found({ colour: "black" }), ["8"]);
  const hens = { breed: "racing_homer", sex: "hen", sort: "newest_bird" };
  assert.deepEqual(await found(hens), ["26", "20", "14", "8", "2"]);
});

test("an offer is found by its id, and a bird that is not on offer shows nothing", async (t) => {
  const [odette, piet] = await (await newTown(t, 2)).connect();
  await piet.play("stud.offer", { bird: "7", price: 30 });
  const found = async (bird) => {
    const { result } = await odette.send("market.search", { bird });
    return result.listings.map(({ id }) => id);
  };
  assert.deepEqual(await found("7"), ["7"]);
  assert.deepEqual(await found("8"), []);
  assert.deepEqual(await found("999"), []);
});

test("a bird cannot be passed back and forth without end: a keeper buys 100 at once", async (t) => {
  const town = await newTown(t, 2, "", { "commands-per-second": 100_000 });
  const [odette, piet] = await town.connect();
  const offer = { bird: "1", price: 1 };
  for (let sale = 0; sale < 200; sale++) {
    const [seller, buyer] = sale % 2 ? [piet, odette] : [odette, piet];
    await seller.play("market.list", offer);
    assert.equal(await buyer.refusal("market.buy", { ...offer, price: 2 }), "price_changed");
    await buyer.play("market.buy", offer);
  }
  await odette.play("market.list", offer);
  assert.equal(await piet.refusal("market.buy", offer), "too_fast");
  assert.deepEqual(town.ownersOf(1), ["Odette"]);
  assert.deepEqual(town.daemon.sql("SELECT count(*) AS deals FROM deals"), [{ deals: 200 }]);
  assertSound(town.daemon.database);
});

test("a bought cross is told as one, then and in the journal", async (t) => {
  const town = await newTown(t, 2, "UPDATE birds SET is_cross = 1 WHERE id = 1;");
  const [odette, piet] = await town.connect();
  await odette.play("market.list", { bird: "1", price: 10 });
  const { events } = await piet.play("market.buy", { bird: "1", price: 10 });
  const stored = (await piet.play("journal.read")).result.entries.map(({ event }) => event);
  for (const told of [events, stored]) {
    assert.equal(told.find(({ kind }) => kind === "market_bought").cross, true);
  }
});
