// One example of each command for orders, played in this order on the loft of `newSupplier`.

import assert from "node:assert/strict";
import { byTier, readOrders } from "../support/orders.mjs";

export const ORDER_EXAMPLES = {
  async "orders.read"(send) {
    const { orders } = (await send()).result;
    assert.deepEqual(
      orders.map(({ tier }) => tier),
      ["easy", "easy", "middling", "middling", "middling", "hard", "hard"],
    );
    assert.deepEqual([orders[0].fits, orders[1].fits, orders[1].opened_ms], [[], ["6"], 0]);
  },
  async "order.fill"(send, tab, { easy }) {
    const { patch, events } = await send({ order: easy.id, bird: "6" });
    assert.deepEqual([patch.loft.coins, patch.birds], [1000 + easy.pays, { 6: null }]);
    assert.deepEqual([events[0].kind, events[0].buyer], ["order_filled", easy.buyer]);
    const { fits, filled } = byTier(await readOrders(tab)).easy;
    assert.deepEqual([fits, filled.bird], [[], "6"]);
    assert.equal(await tab.refusal("order.fill", { order: easy.id, bird: "5" }), "already_filled");
  },
  async "orders.history"(send, tab, { easy }) {
    const { total, filled } = (await send()).result;
    const [{ order, bird, buyer, thanks }] = filled;
    assert.deepEqual([total, order, buyer, bird.fate], [1, easy.id, easy.buyer, "sold"]);
    const { ordered_by } = (await tab.play("bird.pedigree", { bird: "6" })).result;
    assert.deepEqual(ordered_by, { buyer, thanks });
  },
  async "order.buy_cock"(send, tab, { hard }) {
    const { patch } = await send({ order: hard.id, price: 250 });
    const { breed, sex, origin, genes, looks } = patch.birds[7];
    assert.deepEqual(
      [breed, sex, origin, genes, looks],
      [hard.breed, "cock", "shop", hard.cock.genes, hard.cock.looks],
    );
    assert.ok(hard.traits.every((trait) => Object.values(genes).flat().includes(trait)));
    assert.equal(await tab.refusal("order.buy_cock", { order: hard.id }), "already_bought");
  },
};
