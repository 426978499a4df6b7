import assert from "node:assert/strict";
import { test } from "node:test";
import { assertSound } from "../support/admin.mjs";
import { HOMERS } from "../support/career.mjs";
import { daemonOnFormat1 } from "../support/formats.mjs";
import { bredFor, byTier, newSupplier, readOrders } from "../support/orders.mjs";
import { newTab, Player } from "../support/player.mjs";
import { restage, timePasses } from "../support/staging.mjs";

const REALM_DAY_S = 24 * 60 * 60;

const termsOf = (orders) => orders.map(({ id, traits, pays, buyer }) => [id, traits, pays, buyer]);

test("all keepers see the same orders, and each loft fills one once, whatever befalls", async (t) => {
  const { daemon, player, tab, orders } = await newSupplier(t, ({ easy }) => bredFor(easy, 3));
  const order = orders.easy.id;
  const neighbour = await newTab(daemon);
  assert.deepEqual(termsOf(await readOrders(neighbour)), termsOf(await readOrders(tab)));
  assert.equal(await neighbour.refusal("order.fill", { order, bird: "6" }), "no_such_bird");

  const other = await player.connect();
  const replies = await Promise.all([
    tab.send("order.fill", { order, bird: "6" }),
    other.send("order.fill", { order, bird: "3" }),
  ]);
  assert.deepEqual(replies.map(({ error }) => error?.code).sort(), ["already_filled", undefined]);
  assert.equal(byTier(await readOrders(neighbour)).easy.filled, undefined);
  const { orders: chances } = (await tab.play("nest.preview", HOMERS)).result;
  assert.equal(chances.length, 6, "the preview leaves out what is filled");

  await daemon.kill();
  await daemon.start();
  const again = await player.connect();
  assert.equal(again.state.loft.coins, 1000 + orders.easy.pays);
  assert.equal(await again.refusal("order.fill", { order, bird: "1" }), "already_filled");
  assert.deepEqual(daemon.sql("SELECT kind, tier, buyer, coins FROM admin_orders"), [
    { kind: "filled", tier: "easy", buyer: orders.easy.buyer, coins: orders.easy.pays },
  ]);
  assertSound(daemon.database);
});

test("a bird fits only while it is free, and an order only until it closes", async (t) => {
  const { daemon, player, tab, orders } = await newSupplier(t);
  await tab.play("bird.lock", { birds: ["6"], locked: true });
  const { fits, fits_later } = byTier(await readOrders(tab)).easy;
  assert.deepEqual([fits, fits_later[0].bird, fits_later[0].refusal.code], [[], "6", "locked"]);
  await tab.play("bird.lock", { birds: ["6"], locked: false });

  await restage(daemon, timePasses(2 * REALM_DAY_S));
  const later = await player.connect();
  assert.equal(
    await later.refusal("order.fill", { order: orders.easy.id, bird: "6" }),
    "order_closed",
  );
  assert.equal(await later.refusal("order.buy_cock", { order: "99992" }), "no_such_order");
});

test("a hard order counts a parent from the loft's nest that has since been sold", async (t) => {
  const family = `
    UPDATE birds SET sire = 3, dam = 4 WHERE id = 5; INSERT INTO lineage VALUES (5, 3, 4, 0);
    UPDATE birds SET sire = 1, dam = 4 WHERE id = 6; INSERT INTO lineage VALUES (6, 1, 4, 0);
    UPDATE birds SET origin = 'bred', breeder = player_id WHERE id = 3;`;
  const stage = ({ hard }) => bredFor(hard, 5) + bredFor(hard, 6) + family;
  const { tab, orders } = await newSupplier(t, stage);
  await tab.play("dealer.sell", { birds: ["1", "3"] });
  assert.deepEqual(byTier(await readOrders(tab)).hard.fits, ["5"]);
  const order = orders.hard.id;
  assert.equal(await tab.refusal("order.fill", { order, bird: "6" }), "no_bred_parent");
  await tab.play("order.fill", { order, bird: "5" });
});

test("the board's best pair has the chance that its preview gives", async (t) => {
  const { tab } = await newSupplier(t);
  const { id, pairs } = byTier(await readOrders(tab)).easy;
  const { cock, hen, chance } = pairs[0];
  const { orders } = (await tab.play("nest.preview", { cock, hen })).result;
  assert.equal(orders.find((order) => order.id === id).chance, chance);
});

test("chicks that hatched in a loft of format 1 are from its own nest", async (t) => {
  const daemon = daemonOnFormat1(t);
  await daemon.start();
  const odette = new Player(daemon);
  await odette.logIn("Odette");
  const tab = await odette.connect();
  const [order] = await readOrders(tab);
  const [hatched] = daemon.sql(
    `SELECT CAST(bird_id AS TEXT) AS id FROM events JOIN birds ON birds.id = bird_id
     WHERE kind = 'hatched' AND events.player_id = 13 AND birds.player_id = 13 AND NOT departed_on_day`,
  );
  await restage(daemon, bredFor(order, hatched.id).replace("breeder = player_id,", ""));
  const { fits, fits_later } = (await readOrders(await odette.connect())).find(
    ({ id }) => id === order.id,
  );
  assert.ok([...fits, ...fits_later.map(({ bird }) => bird)].includes(hatched.id));
});
