// Output that the kernel has no room for must wait, and then go on from the very byte.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { startDaemon } from "../support/daemon.mjs";
import { newGuest } from "../support/player.mjs";
import { eventually, withTimeout } from "../support/timeouts.mjs";

const LONG_NAME = "👨‍👩‍👧‍👦".repeat(18);
// Their updates are more than the kernel keeps for a stalled socket, and less than the daemon does.
const RENAMES = 1200;

async function twoTabs(t) {
  const daemon = await startDaemon(t, { "ping-interval-ms": 1e6 });
  const player = await newGuest(daemon);
  const [busy, stalled] = [await player.connect(), await player.connect()];
  stalled.socket.pause();
  return { daemon, busy, stalled };
}

/** Renames a bird, so many times in each commit, and gives the names. */
async function renameOften(tab, atOnce, afterEach = () => {}) {
  const [bird] = tab.birds();
  const names = Array.from({ length: RENAMES }, (_, i) => `${LONG_NAME}${i}`);
  for (let i = 0; i < RENAMES; i += atOnce) {
    const some = names.slice(i, i + atOnce);
    await tab.inOneWrite(() => some.map((name) => tab.play("bird.rename", { bird, name })));
    afterEach();
  }
  return names;
}

function namesSeen(tab) {
  const [bird] = tab.birds();
  return tab.messages.flatMap(({ patch }) => patch?.birds?.[bird]?.name ?? []);
}

for (const atOnce of [3, 100]) {
  test(`a stalled tab later reads every update in order, at ${atOnce} to a commit`, async (t) => {
    const { daemon, busy, stalled } = await twoTabs(t);
    const names = await renameOften(busy, atOnce);
    await daemon.idle();

    stalled.socket.resume();
    await stalled.until(() => namesSeen(stalled).length >= RENAMES);
    assert.deepEqual(namesSeen(stalled), names);
  });
}

test("the pongs and replies of a stalled tab do not break into its updates", async (t) => {
  const { busy, stalled } = await twoTabs(t);
  const replies = [];
  const pong = once(stalled.socket, "pong");
  const names = await renameOften(busy, 10, () => {
    stalled.socket.ping("coo");
    replies.push(stalled.play("shop.browse"));
  });

  stalled.socket.resume();
  await Promise.all(replies);
  await stalled.settle();
  assert.deepEqual(namesSeen(stalled), names);
  assert.equal(String(await withTimeout("a pong", pong)), "coo");
});

test("a stalled tab that is reset is forgotten, and its loft is saved asleep", async (t) => {
  const { daemon, busy, stalled } = await twoTabs(t);
  await renameOften(busy, 100);
  await busy.close();

  stalled.socket._socket.resetAndDestroy();
  await eventually(
    "the loft to sleep",
    () => daemon.sql("SELECT awake_in_run FROM lofts")[0].awake_in_run === 0,
  );
});
