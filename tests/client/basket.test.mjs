import assert from "node:assert/strict";
import { test } from "node:test";
import { Group } from "three";
import { Basket } from "../../client-web/src/scene/habitats/rooftop/basket";
import { applyChange, game } from "../../client-web/src/state/game";

/** Birds 1 and 2, of which the first has just been basketed. */
function rooftop() {
  const birds = { 1: { status: "racing" }, 2: { status: "home" } };
  game.value = { player: { id: "1" }, loft: {}, birds };
  const model = new Group().add(Object.assign(new Group(), { name: "basket" }));
  const actors = ["1", "2"].map((id) => ({ appearance: { id }, ride() {} }));
  const basket = new Basket(model);
  basket.step(0, actors);
  return { basket, actors };
}

function basketSecondBird(basket, actors) {
  applyChange({ birds: { 2: { status: "showing" } } });
  basket.step(0, actors);
}

test("a second bird joins a basket that has not lifted", () => {
  const { basket, actors } = rooftop();
  basket.step(2, actors);
  basketSecondBird(basket, actors);
  basket.step(6, actors);
  assert.ok(actors.every((actor) => basket.carries(actor)));
});

test("a second basket does not bring back the bird that left in the first", () => {
  const { basket, actors } = rooftop();
  const [first, second] = actors;
  basket.step(6, actors);
  basketSecondBird(basket, actors);
  assert.ok(basket.hasTaken(first));
  assert.equal(basket.orderFor(first), undefined);
  assert.ok(basket.orderFor(second));
  assert.ok(!basket.hasTaken(second));
});
