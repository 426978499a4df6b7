import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { startDaemon } from "../support/daemon.mjs";
import { newGuest, newTab, Player } from "../support/player.mjs";
import { openRawConnection, requestText } from "../support/raw-connection.mjs";

// daemon.stop() fails unless the status is 0, which under the sanitizers also means no leak.

test("SIGTERM closes sockets with 1001, and leaves one file that has everything", async (t) => {
  const daemon = await startDaemon(t);
  const player = await newGuest(daemon);
  const tabs = [await player.connect(), await player.connect(), await newTab(daemon)];
  await tabs[0].play("shop.buy", { item: "trap" });
  await daemon.stop();

  assert.deepEqual(await Promise.all(tabs.map((tab) => tab.closed())), [1001, 1001, 1001]);
  assert.doesNotMatch(daemon.stderr, /level=(warning|error)/);
  assert.equal(existsSync(`${daemon.database}-wal`), false);
  await daemon.start();
  assert.deepEqual((await player.connect()).state, tabs[0].state);
});

test("SIGINT stops it as cleanly", async (t) => {
  const daemon = await startDaemon(t);
  const tab = await newTab(daemon);
  daemon.process.kill("SIGINT");
  assert.deepEqual([await tab.closed(), await daemon.exited], [1001, 0]);
});

test("it stops with passwords being hashed, and keeps each signup that it answered", async (t) => {
  const daemon = await startDaemon(t);
  const players = Array.from({ length: 24 }, () => new Player(daemon));
  const signups = players.map((player, i) => player.signUp(`Keeper ${i}`).catch(() => {}));
  await Promise.race(signups);
  await daemon.stop();
  await Promise.all(signups);

  await daemon.start();
  const answered = players.filter((player) => player.cookie);
  assert.ok(answered.length > 0);
  for (const player of answered) {
    assert.equal((await player.identity()).guest, false);
  }
});

test("it stops though clients are idle, half-way through a request or not reading", async (t) => {
  const daemon = await startDaemon(t);
  const [deaf, midway] = [await newTab(daemon), await newTab(daemon)];
  deaf.socket.pause();
  for (let id = 1; id <= 10_000; id++) {
    deaf.socket.send(JSON.stringify({ id, type: "shop.browse" }));
  }
  midway.socket.send('{"id": 1,', { fin: false });
  const halves = ["", "GET /", requestText("POST", "/api/guest", { "Content-Length": 9 }, "{")];
  const connections = await Promise.all(halves.map((text) => openRawConnection(daemon, text)));
  await newTab(daemon);

  await daemon.stop();
  deaf.socket.terminate();
  assert.equal(await midway.closed(), 1001);
  assert.deepEqual(await Promise.all(connections.map((connection) => connection.rest())), [
    "",
    "",
    "",
  ]);
});

test("SIGHUP is ignored", async (t) => {
  const daemon = await startDaemon(t);
  const tab = await newTab(daemon);
  daemon.process.kill("SIGHUP");
  await tab.play("shop.buy", { item: "trap" });
  await daemon.stop();
});
