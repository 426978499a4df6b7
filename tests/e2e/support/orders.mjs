// Lofts whose birds meet the townsfolk's orders.

import { newFancier } from "./career.mjs";
import { FIXED_DICE, restage } from "./staging.mjs";

// Each trait's place on a strand, and its letter there, as in schema.sql.
const ALLELES = {
  ash_red: [1, "A"],
  brown: [1, "b"],
  dilute: [2, "d"],
  t_check: [3, "T"],
  check: [3, "C"],
  barless: [3, "c"],
  spread: [4, "S"],
  grizzle: [6, "G"],
  crest: [7, "r"],
  grouse: [8, "g"],
  slipper: [9, "L"],
};

/** SQL that makes a bird a cock from its loft's own nest, with the traits and breed of the order. */
export function bredFor(order, bird) {
  const strand = [..."++++++++++"];
  for (const [place, letter] of order.traits.map((trait) => ALLELES[trait])) {
    strand[place] = letter;
  }
  const genes = strand.join("");
  return `UPDATE birds SET origin = 'bred', breeder = player_id, sex = 'cock',
            breed = ${order.breed ? `'${order.breed}'` : "breed"},
            genes_from_sire = '${genes}', genes_from_dam = '${genes}' WHERE id = ${bird};`;
}

export async function readOrders(tab) {
  return (await tab.play("orders.read")).result.orders;
}

/** The newest order of each tier, which has the longest to run. */
export function byTier(orders) {
  return Object.fromEntries(orders.map((order) => [order.tier, order]));
}

/** A fancier whose bird 6 meets the newest easy order. `stage` gives more SQL, from the orders. */
export async function newSupplier(t, stage = () => "") {
  const { daemon, player, tab } = await newFancier(t, FIXED_DICE);
  const orders = byTier(await readOrders(tab));
  await restage(daemon, bredFor(orders.easy, 6) + stage(orders));
  return { daemon, player, orders, tab: await player.connect() };
}
