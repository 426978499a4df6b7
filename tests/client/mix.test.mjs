import assert from "node:assert/strict";
import { test } from "node:test";
import { mixMoment } from "../../client-web/src/state/street/mix-timeline";
import { birdAt } from "../../client-web/src/ui/shared/mix/flight";
import { captionsOf } from "../../client-web/src/ui/shared/mix/story";

const kitOf = (...names) => names.map((name) => ({ name }));
const scored = (call, score, beats = 0) => ({ call, score, beats });

/** Piet, on side 1, wins it and draws Odette's second bird. */
const MIX = {
  winner: 1,
  drawn: 1,
  sides: [
    { name: "Odette", kit: kitOf("Fig", "Pebble") },
    { name: "Piet", kit: kitOf("Gust") },
  ],
  passes: [
    { winner: 0, sides: [scored("climb", 140, 70), scored("cut", 60)] },
    { winner: 1, sides: [scored("cut", 101, 70), scored("drop", 110)] },
    { winner: 1, sides: [scored("drop", 50), scored("drop", 70)] },
  ],
};

function toldOf(mix) {
  return captionsOf(mix).map(({ text }) => text.replace(/[\u2068\u2069]/g, ""));
}

test("the captions tell each pass from the viewer's side", () => {
  assert.deepEqual(toldOf({ ...MIX, own_side: 1 }), [
    "Your flock rises to meet Odette's.",
    "Pass 1: you cut, and Odette climbs.",
    "Climb beats Cut, and Odette takes it, 140 to 60.",
    "Pass 2: you drop, and Odette cuts.",
    "Cut beats Drop, and yet you take it, 110 to 101.",
    "Pass 3: you drop, and Odette drops.",
    "The calls are alike, and you take it, 70 to 50.",
    "You win the mix, 2 passes to 1.",
    "Odette's Pebble goes down with your flock!",
  ]);
});

test("an onlooker is told of an empty kit, from which no bird is drawn", () => {
  const sides = [{ name: "Odette", kit: [] }, MIX.sides[1]];
  const told = toldOf({ ...MIX, sides, drawn: undefined });
  assert.equal(told[0], "Odette's kit is empty, so only one flock rises.");
  assert.deepEqual(told.slice(-2), [
    "Piet wins the mix, 2 passes to 1.",
    "There was no bird to draw down.",
  ]);
});

test("a pass's winner shows only once the pass has been flown", () => {
  const decided = [0, 5.4, 5.5, 9.4, 9.5, 13.5, 60].map((seconds) => mixMoment(seconds).decided);
  assert.deepEqual(decided, [0, 0, 1, 1, 2, 3, 3]);
});

test("in the flat picture no bird jumps, and only the drawn one changes roofs", () => {
  const birds = [
    { side: 0, slot: 0, changes: false },
    { side: 0, slot: 1, changes: true },
    { side: 1, slot: 0, changes: false },
  ];
  for (const { side, slot, changes } of birds) {
    const path = Array.from({ length: 2001 }, (_, step) => birdAt(MIX, side, slot, step / 100));
    const steps = path.slice(1).map(({ x, y }, at) => Math.hypot(x - path[at].x, y - path[at].y));
    assert.ok(Math.max(...steps) < 8);
    assert.equal(path[0].x * path.at(-1).x < 0, changes);
    assert.equal(path[0].y, path.at(-1).y);
  }
});

test("a climb goes over a cut, and a drop under it", () => {
  const heightOf = (side, seconds) => -birdAt(MIX, side, 0, seconds).y;
  assert.ok(heightOf(0, 5) > heightOf(1, 5) + 50);
  assert.ok(heightOf(1, 9) < heightOf(0, 9) - 50);
});
