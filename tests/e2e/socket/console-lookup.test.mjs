// What the console reads: the search for players, their records and the audit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { admin } from "../support/admin.mjs";
import { startDaemon } from "../support/daemon.mjs";
import { newGuest, newPlayer, Player } from "../support/player.mjs";
import { newStaff } from "../support/staff.mjs";
import { restage } from "../support/staging.mjs";

const namesOf = (rows) => rows.map(({ name }) => name);
const from = (address) => ({ "x-forwarded-for": address });

/** Each page's rows, to the end. */
async function pagesOf(staff, type, fields) {
  const pages = [];
  let before;
  do {
    const { rows, next } = await staff.run(type, { ...fields, before });
    pages.push(rows);
    before = next;
  } while (before);
  return pages;
}

test("players are found by any part of a name as people type it, and by a filter", async (t) => {
  const daemon = await startDaemon(t);
  const mona = await newStaff(daemon, "Mona", "moderator");
  for (const name of ["Zoë Müller", "100% d’Or_", "Анна", "Spаmmer", "Ramona"]) {
    await newPlayer(daemon, name);
  }
  await (await newGuest(daemon)).connect();
  admin(daemon, "ban", "Анна");
  admin(daemon, "mute", "Ramona");
  admin(daemon, "mute", "Zoë Müller");
  admin(daemon, "unmute", "Zoë Müller");
  const find = async (filter, name) => namesOf((await mona.run("players", { filter, name })).rows);

  for (const [typed, found] of [
    ["MÜLL", ["Zoë Müller"]],
    [" zoe  muller ", ["Zoë Müller"]],
    ["Zoe\u0308", ["Zoë Müller"]],
    ["d'or", ["100% d’Or_"]],
    ["%", ["100% d’Or_"]],
    ["АНН", ["Анна"]],
    ["spam", ["Spаmmer"]], // Its "a" is Cyrillic.
    ["mona", ["Ramona", "Mona"]],
    ["nobody", []],
  ]) {
    assert.deepEqual(await find("all", typed), found, typed);
  }
  assert.equal((await find("all")).length, 7);
  assert.equal((await find("named")).length, 6);
  assert.deepEqual(await find("guest"), ["Guest-7"]);
  assert.deepEqual(await find("online"), ["Guest-7"]);
  assert.deepEqual(await find("banned"), ["Анна"]);
  assert.deepEqual(await find("muted"), ["Ramona"]);
  assert.deepEqual(await find("staff"), ["Mona"]);
  assert.deepEqual(await find("muted", "mona"), ["Ramona"]);
  assert.deepEqual(await find("banned", "mona"), []);
  assert.equal((await mona.run("players", { filter: "all", name: "guest-7" })).exact.id, "7");
});

test("a search goes through a large realm in steps, and misses nobody", async (t) => {
  const daemon = await startDaemon(t);
  const mona = await newStaff(daemon, "Mona", "moderator");
  await restage(
    daemon,
    `INSERT INTO players (id, name, name_key, password_hash, created_at, seen_at)
       SELECT value, 'k' || value, 'k' || value, 'x', 0, 0 FROM generate_series(2, 13000);
     INSERT INTO name_keys SELECT id, name, name, name, name FROM players WHERE id > 1;`,
  );
  const search = (name) => pagesOf(mona, "players", { filter: "all", name });
  assert.deepEqual((await search("mona")).map(namesOf), [[], ["Mona"]]);
  // The first step ends between 501 and 500.
  const ids = Array.from({ length: 12999 }, (_, index) => 13000 - index);
  const wanted = ids.map((id) => `k${id}`).filter((name) => name.startsWith("k50"));
  assert.deepEqual(namesOf((await search("k50")).flat()), wanted);
});

test("a player's page has their loft, and pages through their records", async (t) => {
  const daemon = await startDaemon(t);
  const mona = await newStaff(daemon, "Mona", "moderator");
  await newPlayer(daemon, "Piet");
  await restage(
    daemon,
    `INSERT INTO deals (id, happened_at, kind, bird, breed, seller_id, buyer_id, price, fee)
       SELECT value, unixepoch() + value / 7, 'sale', 1, 'racing_homer', 1 + value % 2, 2 - value % 2,
              value, 0 FROM generate_series(1, 120);
     INSERT INTO chat (happened_at, kind, player_id, text)
       SELECT 0, 'said', 1 + value % 2, 'line ' || value FROM generate_series(1, 100);
     INSERT INTO reports (happened_at, reporter_id, line, player_id, text)
       VALUES (0, 1, 1, 2, 'line 1'), (0, 2, 2, 1, 'line 2');`,
  );
  admin(daemon, "grant", "Piet", "7");
  const piet = { player: "2" };

  const { player, birds, pets } = await mona.run("player", piet);
  assert.deepEqual([player.name, player.coins, birds.length, pets], ["Piet", 207, 6, []]);
  assert.equal(birds[0].breed, "Racing Homer");
  const [ledger] = await pagesOf(mona, "player-ledger", piet);
  assert.deepEqual(
    ledger.map(({ reason, amount }) => `${reason} ${amount}`),
    ["grant 7", "founding 200"],
  );
  const deals = (await pagesOf(mona, "player-deals", piet)).flat();
  assert.deepEqual(
    deals.map(({ price, side, other }) => `${price} ${side} ${other}`),
    Array.from({ length: 120 }, (_, i) => `${120 - i} ${i % 2 ? "seller" : "buyer"} Mona`),
  );
  const lines = await pagesOf(mona, "player-lines", piet);
  assert.deepEqual([lines.length, lines[0].length, lines[0][0].text], [1, 50, "line 99"]);
  const { rows } = await mona.run("player-reports", piet);
  assert.deepEqual(
    rows.map(({ text, reporter }) => [text, reporter]),
    [["line 1", "Mona"]],
  );
});

test("accounts that share an address are listed, unless it is a proxy's", async (t) => {
  const daemon = await startDaemon(t, { "trusted-proxy": "127.0.0.1" });
  const mona = await newStaff(daemon, "Mona", "moderator");
  await newPlayer(daemon, "Spam", from("192.0.2.1"));
  await newGuest(daemon, from("192.0.2.1"));
  await newGuest(daemon, from("192.0.2.2"));
  await newGuest(daemon);
  const sharers = await mona.run("player-sharers", { player: "2" });
  assert.deepEqual([namesOf(sharers.rows), sharers.addresses], [["Guest-3"], 1]);
  assert.deepEqual(await mona.run("player-sharers", { player: "1" }), {
    rows: [],
    addresses: 1,
    proxies: 1,
  });
});

test("the audit is read by player, person or command, and outlasts an account", async (t) => {
  const daemon = await startDaemon(t);
  const ada = await newStaff(daemon, "Ada", "admin");
  const piet = await newPlayer(daemon, "Piet");
  await newPlayer(daemon, "Rosa");
  const { message } = await ada.run("reset-password", { player: "2" });
  const password = message.trim().split("\n").at(-1);
  assert.equal(await piet.identity(), undefined);
  assert.equal((await new Player(daemon).logIn("Piet", password)).outcome, "200");
  assert.equal((await ada.run("export", { player: "3" })).player.name, "Rosa");
  await ada.run("delete", { player: "3" });

  const read = async (fields) =>
    (await ada.run("audit", fields)).rows.map((row) => [row.action, row.player, row.player_id]);
  const aboutRosa = [
    ["delete", "Rosa", undefined],
    ["export", "Rosa", undefined],
  ];
  assert.deepEqual(await read({ about: "3" }), aboutRosa);
  assert.deepEqual(await read({ by: "Ada" }), [...aboutRosa, ["reset-password", "Piet", "2"]]);
  assert.deepEqual(await read({ action: "role" }), [["role", "Ada", "1"]]);
  assert.ok(!JSON.stringify(await ada.run("audit")).includes(password));
});
