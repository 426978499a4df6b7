import assert from "node:assert/strict";
import { test } from "node:test";
import { startDaemon } from "../support/daemon.mjs";
import { newGuest, newTab } from "../support/player.mjs";

const MESSAGE_BYTES_MAX = 16 * 1024;
const RECALL = '{"id": 1, "type": "flock.recall"}';
const rename = (name) => `{"id": 1, "type": "bird.rename", "bird": "1", "name": ${name}}`;
const release = (birds) => `{"id": 1, "type": "flock.release", "birds": ${birds}}`;
const recallWithId = (id) => `{"id": ${id}, "type": "flock.recall"}`;

const BAD_MESSAGES = {
  malformed: [
    "",
    "coo",
    "null",
    "[]",
    "{}",
    RECALL.slice(0, -1),
    `${RECALL}${RECALL}`,
    `${RECALL}\0`,
    "[".repeat(MESSAGE_BYTES_MAX),
    release(`${"[".repeat(5000)}${"]".repeat(5000)}`),
    '{"id": 1}',
    '{"id": 1, "type": 7}',
    '{"type": "flock.recall"}',
    ...['"1"', "0", "-1", "1.5", "1e999", "9007199254740992", "null", "true"].map(recallWithId),
    ...['"A\\u0000B"', '"A\\uZZZZ"', '"\\ud83d"', '"\\udc26"'].map(rename),
  ],
  unknown_command: ['{"id": 1, "type": "coins.grant"}', `{"id": 1, "type": "${"🐦".repeat(999)}"}`],
  bad_argument: [
    '{"id": 1, "id": 2, "type": "flock.recall"}',
    '{"id": 1, "type": "flock.recall", "type": "loft.hand_feed"}',
    '{"id": 1, "type": "shop.buy", "item": "trap", "cost": 0}',
    '{"id": 1, "type": "shop.buy", "item": "%s%n"}',
    '{"id": 1, "type": "screen.show"}',
    ...["7", "null", '["A"]', '"A", "name": "B"'].map(rename),
    ...['"1"', "[]", "[1]", '["1", "1"]', '["01"]', '["1 "]', '["-1"]', "[1e999]"].map(release),
    release(`["${"9".repeat(19)}"]`),
    release(JSON.stringify(Array.from({ length: 51 }, (_, i) => `${i + 1}`))),
    release(`${"[".repeat(900)}${"]".repeat(900)}`),
  ],
};

test("a bad message is refused with its cause, and changes nothing", async (t) => {
  const player = await newGuest(await startDaemon(t));
  const tab = await player.connect({ client: "clumsy" });
  for (const [code, texts] of Object.entries(BAD_MESSAGES)) {
    for (const text of texts) {
      assert.equal((await tab.sendText(text)).error?.code, code, text.slice(0, 80));
    }
  }
  const { snapshot } = await player.connect({ client: "clumsy" });
  assert.deepEqual([snapshot.last_id, snapshot.state], [0, tab.snapshot.state]);
});

test("a refusal carries the message's id if it has one that can be read", async (t) => {
  const tab = await newTab(await startDaemon(t));
  assert.equal((await tab.sendText('{"id": 41, "type": "coo"}')).id, 41);
  assert.equal((await tab.sendText('{"id": "41", "type": "coo"}')).id, undefined);
  await tab.play("flock.recall", { id: Number.MAX_SAFE_INTEGER });
});

test("a message may come in fragments, split anywhere, with a ping between", async (t) => {
  const tab = await newTab(await startDaemon(t));
  const reply = tab.next((message) => message.type === "reply" && message);
  for (const byte of Buffer.from(rename('"🐦 کبوتر"'))) {
    tab.socket.send(Buffer.of(byte), { binary: false, fin: false });
    tab.socket.ping();
  }
  tab.socket.send("", { fin: true });
  assert.equal((await reply).patch.birds[1].name, "🐦 کبوتر");
});

test("a message of exactly 16 KiB is run", async (t) => {
  const tab = await newTab(await startDaemon(t));
  assert.equal((await tab.sendText(RECALL.padStart(MESSAGE_BYTES_MAX))).ok, true);
});

test("a frame that cannot be a command closes its own socket alone", async (t) => {
  const daemon = await startDaemon(t);
  const player = await newGuest(daemon);
  const bystander = await player.connect();
  const cases = {
    binary: [1003, (socket) => socket.send(Buffer.from(RECALL))],
    "not UTF-8": [1007, (socket) => socket.send(Buffer.of(0x22, 0xff, 0x22), { binary: false })],
    "half a character": [1007, (socket) => socket.send(Buffer.of(0xf0, 0x9f), { binary: false })],
    "a byte too long": [1009, (socket) => socket.send(RECALL.padEnd(MESSAGE_BYTES_MAX + 1))],
    "far too long": [1009, (socket) => socket.send(RECALL.padEnd(5_000_000))],
    "too long in fragments": [
      1009,
      (socket) => {
        for (let i = 0; i < 17; i++) {
          socket.send(" ".repeat(1024), { fin: false });
        }
      },
    ],
  };
  for (const [name, [code, send]] of Object.entries(cases)) {
    await t.test(name, async () => {
      const tab = await player.connect();
      send(tab.socket);
      tab.socket.send('{"id": 2, "type": "shop.buy", "item": "trap"}');
      assert.equal(await tab.closed(), code);
      await bystander.settle();
      assert.deepEqual(bystander.state, bystander.snapshot.state);
    });
  }
});

test("commands before a frame that closes the socket are still answered", async (t) => {
  const tab = await newTab(await startDaemon(t));
  await tab.inOneWrite(() => [
    tab.play("shop.buy", { item: "trap" }),
    tab.socket.send(Buffer.of(1)),
  ]);
  assert.equal(await tab.closed(), 1003);
});
