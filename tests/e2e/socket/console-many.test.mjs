// One act on many accounts, and an act that is sent twice.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertSound } from "../support/admin.mjs";
import { startDaemon } from "../support/daemon.mjs";
import { newGuest, newPlayer } from "../support/player.mjs";
import { assertFails, loftd } from "../support/program.mjs";
import { newStaff } from "../support/staff.mjs";

async function runOnAll(staff, type, players, fields) {
  const results = [];
  while (results.length < players.length) {
    const answer = await staff.run(type, { ...fields, players: players.slice(results.length) });
    assert.notEqual(answer.results.length, 0);
    results.push(...answer.results);
  }
  return results;
}

const coinsOf = (daemon) =>
  daemon.sql("SELECT coins FROM admin_players ORDER BY id").map(({ coins }) => coins);

test("each of many accounts is checked, acted on and audited by itself", async (t) => {
  const daemon = await startDaemon(t);
  const mona = await newStaff(daemon, "Mona", "moderator");
  const ada = await newStaff(daemon, "Ada", "admin");
  const guests = [];
  for (let count = 0; count < 20; count++) {
    guests.push((await (await newGuest(daemon)).identity()).id);
  }
  const players = [ada.id, mona.id, "999", "x", ...guests];
  const results = await runOnAll(mona, "ban", players, { reason: "Spam" });
  assert.deepEqual(
    results.map(({ player, ok }) => [player, ok]),
    players.map((player) => [player, guests.includes(player)]),
  );
  assert.match(results[0].message, /^Ada has a role as high/);
  assert.deepEqual(
    daemon.sql(`SELECT admin, count(DISTINCT player) AS count,
                  (SELECT count(*) FROM admin_players WHERE banned_for = 'Spam') AS banned
                FROM admin_audit WHERE action = 'ban'`),
    [{ admin: "Mona", count: 20, banned: 20 }],
  );

  const tooMany = Array.from({ length: 101 }, (_, index) => `${index + 1}`);
  for (const [caller, command, outcome] of [
    [mona, { type: "delete", players: guests }, "403 forbidden"],
    [ada, { type: "export", players: guests }, "400 bad_argument"],
    [ada, { type: "grant", players: guests }, "400 bad_argument"],
    [ada, { type: "grant", coins: 1, players: ["3", "3"] }, "400 bad_argument"],
    [ada, { type: "grant", coins: 1, players: ["3"], player: "4" }, "400 bad_argument"],
    [ada, { type: "grant", coins: 1, players: [3] }, "400 bad_argument"],
    [ada, { type: "grant", coins: 1, players: [] }, "400 bad_argument"],
    [ada, { type: "grant", coins: 1, players: tooMany }, "400 bad_argument"],
  ]) {
    assert.equal((await caller.post("/api/admin", command)).outcome, outcome);
  }
  await runOnAll(ada, "delete", guests);
  assert.deepEqual(coinsOf(daemon), [200, 200]);
  assertSound(daemon.database);
});

test("the command line takes a file of names as people save it, with or without a daemon", async (t) => {
  const daemon = await startDaemon(t);
  await newPlayer(daemon, "Piet de Wit");
  await newGuest(daemon);
  await newPlayer(daemon, "Rosa");
  const words = ["admin", "--db", daemon.database, "--names", "-"];
  const input = "\ufeffpiet de wit\r\n\r\nNobody\r\n Guest-2 \r\nPIET DE WIT";

  for (const total of [205, 210]) {
    const { status, stdout, stderr } = loftd([...words, "grant", "5"], { input });
    assert.equal(stdout, `Piet de Wit now has ${total} G.\nGuest-2 now has ${total} G.\n`);
    assert.match(stderr, /^Nobody: there is no player named Nobody\nloftd: 1 of the 3 were/);
    assert.deepEqual([status, coinsOf(daemon)], [1, [total, total, 200]]);
    if (daemon.running) {
      await daemon.stop();
    }
  }
  assertFails([...words, "delete"], /add --yes/, { input });
  assertFails([...words, "role", "admin"], /role does not take --names/, { input });
  assertFails([...words, "grant", "Rosa", "5"], /leave NAME out/, { input });
  assertFails([...words, "grant", "many"], /COINS must be a whole number/, { input });
  assertFails([...words, "mute"], /standard input: It holds no names/, { input: "\n" });
  assertFails([...words, "mute"], /not in UTF-8/, { input: Buffer.from(input, "utf16le") });
});

test("an act that is sent again with its key is done once, across a restart too", async (t) => {
  const daemon = await startDaemon(t);
  const ada = await newStaff(daemon, "Ada", "admin");
  await newGuest(daemon);
  const grant = async (key, coins = 5) =>
    (await ada.post(`/api/admin?client=${key}`, { type: "grant", player: "2", coins })).outcome;

  assert.equal(await grant("first", 0), "400 bad_argument");
  const outcomes = await Promise.all([grant("first"), grant("first")]);
  assert.deepEqual(outcomes.sort(), ["200", "400 repeated"]);
  await daemon.stop();
  await daemon.start();
  assert.deepEqual([await grant("first"), await grant("second")], ["400 repeated", "200"]);
  assert.deepEqual(coinsOf(daemon), [200, 210]);
});
