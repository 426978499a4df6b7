// A command that names the price that its player saw goes through at no other.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertSound } from "../support/admin.mjs";
import { bredFor, byTier, readOrders } from "../support/orders.mjs";
import { COMMANDS } from "../support/protocol.mjs";
import { restage } from "../support/staging.mjs";
import { lostFor, newTown, PURSE, sighted } from "../support/town.mjs";

test("of two tabs that saw perches at 200 G, the second is not sold the next at 1,000", async (t) => {
  const town = await newTown(t, 1);
  const [first] = await town.connect();
  const [second] = await town.connect();
  const perches = { item: "perches", price: 200 };
  await first.play("shop.buy", perches);

  // The keeper cannot afford the next either, but it is the price that they need to hear of.
  const { error } = await second.send("shop.buy", perches);
  assert.deepEqual(error, {
    code: "price_changed",
    message: "The price is now 1,000 G, not 200 G.",
  });
  assert.equal(town.ledgerOf("Odette").perches, -200);
  assert.equal(await second.refusal("shop.buy", { item: "perches" }), "not_enough_coins");
});

/** Each deal, at its price by the manual. */
const DEALS = [
  ["shop.buy", { item: "dna_test", bird: "1" }, 25],
  ["dealer.sell", { birds: ["4"] }, 5],
  ["contest.enter", { contest: "club", bird: "3" }, 5],
  ["nest.pair", { cock: "1", hen: "2" }, 20],
  ["ringed.send_home", {}, 25],
  ["pet.feed", { species: "hedgehog", food: "mealworms" }, 3],
  ["pet.buy", { species: "hedgehog", item: "flower" }, 15],
  ["hedgehog.sell_finds", {}, 7],
];

test("every purchase and sale is refused whole at another price, and goes through at its own", async (t) => {
  const priced = Object.keys(COMMANDS).filter(
    (type) => COMMANDS[type].properties.price && !COMMANDS[type].required.includes("price"),
  );
  const town = await newTown(t, 2, lostFor(8, 30) + sighted(6, 8));
  const [before] = await town.connect();
  await before.play("pet.adopt", { species: "hedgehog", coat: "brown", name: "Quill" });
  const { easy, middling } = byTier(await readOrders(before));
  await restage(town.daemon, `UPDATE pets SET basket_coins = 7; ${bredFor(easy, 5)}`);
  const [odette] = await town.connect();
  const deals = [
    ...DEALS,
    ["order.fill", { order: easy.id, bird: "5" }, easy.pays],
    ["order.buy_cock", { order: middling.id }, 100],
  ];
  // A drawn bird takes a street to stage, so its example in ring-examples.mjs tries the price.
  assert.deepEqual([...deals.map(([type]) => type), "drawn.pair"].sort(), priced.sort());

  for (const [type, fields, price] of deals) {
    for (const other of [0, price - 1, price + 1]) {
      assert.equal(await odette.refusal(type, { ...fields, price: other }), "price_changed", type);
    }
  }
  assert.deepEqual([odette.state.loft.coins, town.ledgerOf("Odette")], [PURSE, {}]);
  assertSound(town.daemon.database);

  for (const [type, fields, price] of deals) {
    await odette.play(type, { ...fields, price });
  }
});
