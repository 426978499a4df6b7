import assert from "node:assert/strict";
import { test } from "node:test";
import { Object3D, Vector3 } from "three";
import { ARENA, MixPaths } from "../../client-web/src/scene/habitats/rooftop/street/mix-paths";
import { Plot } from "../../client-web/src/scene/habitats/rooftop/street/plots";
import { game } from "../../client-web/src/state/game";
import { playingMix, street } from "../../client-web/src/state/street";
import { MIX_SECONDS, passStartsAt } from "../../client-web/src/state/street/mix-timeline";
import { neighbourhood } from "../../client-web/src/state/street/neighbourhood";

const SLOTS = [0, 1, 2, 3, 4];

function plotAt(x, z) {
  const loft = new Object3D();
  loft.position.set(x, 0, z);
  return new Plot(loft, new Vector3());
}

const PLOTS = [plotAt(0, -1), plotAt(-2, -31)];

/** The second side wins, and draws the first's third bird. */
const MIX = {
  street: "Lantern Row",
  winner: 1,
  drawn: 2,
  sides: [
    { roof: 6, name: "Odette" },
    { roof: 1, name: "Piet" },
  ],
  passes: [
    { winner: 0, sides: [{ call: "climb" }, { call: "cut" }] },
    { winner: 1, sides: [{ call: "cut" }, { call: "cut" }] },
    { winner: 1, sides: [{ call: "drop" }, { call: "cut" }] },
  ],
};

const paths = new MixPaths(MIX, PLOTS);
const birdAt = (side, slot, seconds) => paths.birdAt(side, slot, seconds, new Vector3());
const isOn = (plot, point) =>
  point.distanceTo(plot.board) < 1.75 && Math.abs(point.y - plot.board.y) < 1e-6;

test("every bird of a mix leaves its own roof, and only the drawn one lands on the other", () => {
  for (const side of [0, 1]) {
    for (const slot of SLOTS) {
      const home = side === 0 && slot === MIX.drawn ? 1 : side;
      assert.ok(isOn(PLOTS[side], birdAt(side, slot, 0)), `${side} ${slot} leaves`);
      assert.ok(isOn(PLOTS[home], birdAt(side, slot, MIX_SECONDS)), `${side} ${slot} lands`);
    }
  }
});

test("a climb goes up, a cut goes level through the middle, and a drop goes down", () => {
  const [climb, cut, drop] = [0, 1, 2].map((pass) =>
    paths.leaderAt(0, passStartsAt(pass) + 1.5, new Vector3()).sub(ARENA),
  );
  assert.ok(climb.y > 2);
  assert.ok(Math.abs(cut.y) < 0.5 && cut.x * climb.x < 0);
  assert.ok(drop.y < -2);
});

test("no bird of a mix jumps, even from the furthest roof", () => {
  const step = 0.02;
  for (let seconds = 0; seconds < MIX_SECONDS; seconds += step) {
    for (const side of [0, 1]) {
      for (const slot of SLOTS) {
        const metres = birdAt(side, slot, seconds).distanceTo(birdAt(side, slot, seconds + step));
        assert.ok(metres < 0.6, `${side} ${slot} moves ${metres} m at ${seconds} s`);
      }
    }
  }
});

test("the roofs stand round the keeper's own, and a mix from an old street shows only its two", () => {
  const plots = () => neighbourhood.value.map(({ name, plot }) => `${name} ${plot}`);
  game.value = { player: { id: "7" }, loft: {}, birds: {} };
  const roofs = [
    { roof: 0, name: "Rosa" },
    { roof: 3, name: "Odette", keeper_id: "7" },
  ];
  street.value = { street: { name: "Mill Lane" }, own_roof: 3, roofs };
  assert.deepEqual(plots(), ["Rosa 5", "Odette 0"]);
  playingMix.value = { mix: { ...MIX, own_side: 0 }, startedAt: 0 };
  assert.deepEqual(plots(), ["Odette 0", "Piet 3"]);
});
