import assert from "node:assert/strict";
import { test } from "node:test";
import { catalog, game } from "../../client-web/src/state/game";
import { guideStep } from "../../client-web/src/ui/shared/guide/steps";

const GUIDED = { guided_until: 1, strays_caught: 0, has_trap: true, practices: 0, day: 2 };

function stepFor(birds, loft = {}) {
  catalog.value = { bond_to_fly: 100 };
  game.value = {
    player: { id: "1" },
    loft: { ...GUIDED, goals: ["fly_flock"], ...loft },
    birds: Object.fromEntries(birds.map((bird, index) => [index + 1, { bond: 100, ...bird }])),
  };
  return guideStep.value;
}

test("a loft with no bird, or only lost ones, is led to the Shop", () => {
  for (const birds of [[], [{ status: "lost" }]]) {
    const { control, place } = stepFor(birds);
    assert.deepEqual([control, place.page], ["buy_bird", "shop"]);
  }
});

test("the Trap comes before a bird, as the Shop insists", () => {
  assert.equal(stepFor([], { has_trap: false, goals: [] }).control, "buy_trap");
});

test("a practice is suggested only while a bird is at home or can be called there", () => {
  assert.equal(stepFor([{ status: "outside", flew_today: true }]).control, "practise");
  assert.equal(stepFor([{ status: "tossed" }, { status: "racing" }]).title, "Wait for dusk");
});

test("a first flight waits for a tame bird", () => {
  const wild = [{ status: "home", bond: 40 }];
  assert.equal(stepFor(wild, { goals: [], practices: 1 }).control, "hand_feed");
});
