import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import * as outbox from "../../client-web/src/net/outbox";
import { holdTime } from "./support/time.mjs";

const BUY = { type: "shop.buy", item: "perches", price: 200 };
const RECALL = { type: "flock.recall" };
const BROWSE = { type: "shop.browse" };

/** An empty outbox on a live socket, whose far end the test plays. */
function setUp(t) {
  const wire = [];
  const fates = [];
  const link = {
    wire,
    pass: holdTime(t),
    types: () => wire.map(({ type }) => type),
    connect(last_id = 0, id = "1") {
      wire.length = 0;
      outbox.openOutbox({ last_id, state: { player: { id } } }, (text) =>
        wire.push(JSON.parse(text)),
      );
    },
    act(intent) {
      const place = fates.push("waiting") - 1;
      outbox.send(intent).then(
        () => fates.splice(place, 1, "done"),
        ({ code }) => fates.splice(place, 1, code),
      );
    },
    accept: ({ id }, result) => outbox.settle({ id, ok: true, result }),
    refuse: ({ id }, code) => outbox.settle({ id, ok: false, error: { code, message: code } }),
    fates: () => settled().then(() => fates),
  };
  outbox.closeOutbox();
  outbox.emptyOutbox();
  outbox.droppedActions.value = [];
  link.connect();
  return link;
}

test("a command waits for the answer to the one before, and all goes in order", async (t) => {
  const link = setUp(t);
  link.act(BUY);
  void outbox.ask(BROWSE);
  link.act(RECALL);
  void outbox.ask(BROWSE);
  assert.deepEqual(link.types(), ["shop.buy", "shop.browse"]);

  link.refuse(link.wire[0], "price_changed");
  assert.deepEqual(link.types().slice(2), ["flock.recall", "shop.browse"]);
  link.accept(link.wire[2]);
  assert.deepEqual(await link.fates(), ["price_changed", "done"]);
});

test("a refused purchase whose reply is lost is not taken for done when a later command is", async (t) => {
  const link = setUp(t);
  link.act(BUY);
  link.act(RECALL);
  // The server refuses the purchase and accepts whatever else has reached it, and no reply arrives.
  const lastId = link.wire.findLast(({ type }) => type !== "shop.buy")?.id;
  outbox.closeOutbox();

  link.connect(lastId);
  assert.deepEqual(await link.fates(), ["waiting", "waiting"]);
  link.refuse(link.wire[0], "not_enough_coins");
  link.accept(link.wire[1]);
  assert.deepEqual(await link.fates(), ["not_enough_coins", "done"]);
});

test("a command that took effect is done, however late that is learnt, and is not sent again", async (t) => {
  const link = setUp(t);
  link.act(BUY);
  const [{ id }] = link.wire;
  outbox.closeOutbox();
  link.pass(3_600_000);
  link.connect(id);
  assert.deepEqual(
    [await link.fates(), link.wire, outbox.droppedActions.value],
    [["done"], [], []],
  );
});

test("an unanswered query is asked again, with an id above last_id", async (t) => {
  const link = setUp(t);
  const answer = outbox.ask(BROWSE);
  link.act(BUY);
  const lastId = link.wire[1].id;
  outbox.closeOutbox();
  link.connect(lastId);
  assert.ok(link.wire[0].id > lastId);
  link.accept(link.wire[0], { offers: [] });
  assert.deepEqual(await answer, { offers: [] });
});

test("an action is queued for a minute, and then dropped while still cut off", async (t) => {
  const link = setUp(t);
  t.mock.method(console, "warn", () => {});
  outbox.closeOutbox();
  link.act(BUY);
  void outbox.sendQuietly({ type: "screen.show", screen: "shop" });
  link.pass(59_000);
  link.act(RECALL);
  assert.equal(outbox.unansweredActions.value, 2);

  link.pass(2000);
  assert.deepEqual(await link.fates(), ["expired", "waiting"]);
  assert.deepEqual([outbox.unansweredActions.value, outbox.droppedActions.value], [1, ["expired"]]);
  link.connect();
  assert.deepEqual(link.types(), ["flock.recall"]);
});

test("no action reaches another keeper's loft, and one that was sent is not said to be undone", async (t) => {
  const link = setUp(t);
  link.act(BUY);
  link.act(RECALL);
  const [{ id }] = link.wire;
  outbox.closeOutbox();
  link.connect(id, "2");
  assert.deepEqual([await link.fates(), link.wire], [["unknown", "loft_closed"], []]);
});

test("a command refused for the rate goes again first, with a new id, for ten seconds", async (t) => {
  const link = setUp(t);
  link.act(BUY);
  link.act(RECALL);
  for (let tries = 1; tries <= 20; tries++) {
    link.refuse(link.wire.at(-1), "rate_limited");
    assert.equal(link.wire.length, tries);
    link.pass(500);
  }
  assert.equal(new Set(link.wire.map(({ id }) => id)).size, 21);
  assert.deepEqual(new Set(link.types()), new Set(["shop.buy"]));

  link.refuse(link.wire.at(-1), "rate_limited");
  assert.deepEqual(await link.fates(), ["rate_limited", "waiting"]);
  assert.equal(link.types().at(-1), "flock.recall");
});

test("an upgrade hands on each unanswered action, with rising ids", (t) => {
  const link = setUp(t);
  link.act(BUY);
  outbox.closeOutbox();
  void outbox.ask(BROWSE);
  link.act(RECALL);
  const { commands, nextId } = outbox.packOutbox();
  const [first, second] = commands;
  assert.deepEqual([commands.length, first.body, second.body], [2, BUY, RECALL]);
  assert.ok(first.id === link.wire[0].id && first.id < second.id && second.id < nextId);
});
