import assert from "node:assert/strict";
import { test } from "node:test";
import { Channel } from "../../client-web/src/state/channel";
import * as clock from "../../client-web/src/state/clock";
import { applyChange, catalog, game, gameEvents, merged } from "../../client-web/src/state/game";
import { keeperSignal, keeperTimeout } from "../../client-web/src/state/keeper";
import { holdTime } from "./support/time.mjs";

const loftOf = (id, coins = 200) => ({ player: { id }, loft: { coins }, birds: {} });

test("a patch merges objects, replaces lists and removes what is null", () => {
  const before = { loft: { coins: 200, day: 3 }, stray: { breed: "helmet" }, wants: ["a", "b"] };
  const patch = { loft: { coins: 50 }, stray: null, wants: ["c"], toss: { site: "mill", x: null } };
  assert.deepEqual(merged(before, patch), {
    loft: { coins: 50, day: 3 },
    wants: ["c"],
    toss: { site: "mill" },
  });
});

test("a patch leaves the old state as it was, and shares what it does not touch", () => {
  const before = { birds: { 1: { bond: 40 }, 2: { bond: 100 } } };
  const after = merged(before, { birds: { 1: { bond: 50 } } });
  assert.equal(before.birds[1].bond, 40);
  assert.equal(after.birds[2], before.birds[2]);
});

test("events are told in order, once the state shows their patch", (t) => {
  const heard = [];
  game.value = loftOf("1");
  t.after(gameEvents.listen(({ kind }) => heard.push([kind, game.value.loft.coins])));
  applyChange({ loft: { coins: 50 } }, [{ kind: "bought" }, { kind: "goal" }]);
  assert.deepEqual(heard, [
    ["bought", 50],
    ["goal", 50],
  ]);
});

test("a keeper's choices and timers outlast a new snapshot, but not a new keeper", (t) => {
  const pass = holdTime(t);
  const rung = [];
  game.value = loftOf("1");
  const choice = keeperSignal("none");
  choice.value = "abbey";
  keeperTimeout(() => rung.push("soon"), 100);
  keeperTimeout(() => rung.push("late"), 300);

  game.value = loftOf("1", 90);
  pass(200);
  assert.equal(choice.value, "abbey");

  game.value = loftOf("2");
  pass(200);
  assert.equal(choice.value, "none");
  assert.deepEqual(rung, ["soon"]);
});

test("the loft's day stops at dusk and while cut off, and the realm's clock runs on", (t) => {
  const pass = holdTime(t);
  catalog.value = { day_length_ms: 120_000 };
  clock.setClock({ day_ms: 30_000, time_scale: 2, realm_ms: 1_000_000 });
  pass(15_000);
  assert.equal(clock.dayProgress(), 0.5);
  assert.equal(clock.secondsUntilDayChanges(2), 90);

  clock.stopClock();
  pass(15_000);
  assert.equal(clock.dayProgress(), 0.5);
  assert.equal(clock.realmMs(), 1_060_000);

  clock.setClock({ day_ms: 119_000, time_scale: 1, realm_ms: 0 });
  pass(5000);
  assert.equal(clock.dayProgress(), 1);
});

test("a channel hands on a message of undefined as it is", () => {
  const channel = new Channel();
  const heard = [];
  channel.listen((message) => heard.push(message));
  channel.tell(undefined);
  assert.deepEqual(heard, [undefined]);
});
