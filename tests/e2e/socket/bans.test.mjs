// Bans of accounts and of addresses: what they hide and stop, and how they end.

import assert from "node:assert/strict";
import { test } from "node:test";
import { admin, assertAdminFails, assertSound, logged } from "../support/admin.mjs";
import { startDaemon } from "../support/daemon.mjs";
import { newGuest, newPlayer, Player } from "../support/player.mjs";
import { restage } from "../support/staging.mjs";
import { eventually } from "../support/timeouts.mjs";
import { newTown, RACE, statsBecome } from "../support/town.mjs";

const RUDE = "Rude Name";
const ask = async (tab, type, fields) => (await tab.play(type, fields)).result;
const from = (address) => ({ "x-forwarded-for": address });

/** Odette has won a race with a rude bird, spoken, and made two offers. Piet follows her. */
async function stage(t) {
  const town = await newTown(t, 2, statsBecome(1, 100) + statsBecome(7, 80));
  const [odette, piet] = await town.connect();
  await odette.play("bird.rename", { bird: "1", name: RUDE });
  await odette.play("contest.enter", { contest: "club", bird: "1" });
  await piet.play("contest.enter", { contest: "club", bird: "7" });
  await odette.play("chat.say", { text: "Piet lives at 1 High Street" });
  await piet.play("keeper.relate", { keeper: "1", relation: "follow" });
  await town.skipTo(RACE.ends);
  await eventually("the result", () => town.daemon.sql("SELECT 1 FROM records").length);
  const tabs = await town.connect();
  await tabs[0].play("stud.offer", { bird: "1", price: 40 });
  await tabs[0].play("market.list", { bird: "4", price: 50 });
  await tabs[0].close();
  return { town, daemon: town.daemon, piet: tabs[1] };
}

async function seenBy(tab) {
  return {
    lines: (await ask(tab, "chat.listen", { on: true })).lines,
    sales: (await ask(tab, "market.search")).listings,
    stud: (await ask(tab, "market.search", { bird: "1" })).listings,
    board: await ask(tab, "leaderboard.read", { board: "racing" }),
    record: (await ask(tab, "contest.preview", { contest: "club" })).record,
    runners: (await ask(tab, "contest.watch", { heat: "1" })).runners,
    entries: await ask(tab, "contest.entries", { bird: "1" }),
    pedigree: await ask(tab, "bird.pedigree", { bird: "1" }),
    known: (await ask(tab, "keepers.list")).known,
  };
}

test("a ban hides all that is a keeper's, and an unban brings it back", async (t) => {
  const { daemon, piet } = await stage(t);
  const before = await seenBy(piet);
  for (const [part, shown] of Object.entries(before)) {
    assert.match(JSON.stringify(shown), /Odette|Rude/, part);
  }
  await piet.play("loft.visit", { keeper: "1" });

  admin(daemon, "ban", "Odette");
  admin(daemon, "grant", "Odette", "5");
  const during = await seenBy(piet);
  assert.doesNotMatch(JSON.stringify(during), /Odette|Rude|High Street|"keeper_id":"1"/);
  assert.deepEqual([during.board.lofts, during.board.own.rank], [1, 1]);
  assert.deepEqual(piet.broadcasts("unsaid"), [{ keeper_id: "1" }]);
  assert.equal(piet.broadcasts("visit").at(-1).gone, true);
  for (const [type, fields, code] of [
    ["loft.visit", { keeper: "1" }, "no_such_keeper"],
    ["keeper.find", { name: "Odette" }, "no_such_keeper"],
    ["market.buy", { bird: "4", price: 50 }, "not_listed"],
    ["stud.pair", { cock: "1", hen: "8", price: 40 }, "not_listed"],
  ]) {
    assert.equal(await piet.refusal(type, fields), code);
  }
  assert.deepEqual(daemon.sql("SELECT * FROM admin_offers"), []);
  assertSound(daemon.database);

  admin(daemon, "unban", "Odette");
  assert.deepEqual(await seenBy(piet), before);
  assert.deepEqual(piet.broadcasts("chat_changed"), [true]);
  await piet.play("market.buy", { bird: "4", price: 50 });
  assertSound(daemon.database);
});

test("what a ban hides stays hidden through a restart, a renaming and a deletion", async (t) => {
  const { town, daemon } = await stage(t);
  admin(daemon, "ban", "Odette");
  await restage(daemon, "");
  admin(daemon, "rename-bird", "4", "Plain");
  const piet = await town.players[1].connect();
  assert.equal((await ask(piet, "market.search")).total, 0);

  admin(daemon, "delete", "Odette");
  assert.deepEqual(
    daemon.sql("SELECT name FROM records UNION SELECT name FROM runners WHERE bird = 1"),
    [{ name: "A pigeon" }],
  );
  assert.equal((await ask(piet, "leaderboard.read", { board: "racing" })).lofts, 1);
  assertSound(daemon.database);
});

test("a timed ban tells its end, and is lifted then", async (t) => {
  const { town, daemon } = await stage(t);
  const [odette] = town.players;
  assert.match(admin(daemon, "ban", "Odette", "Cool off", "2"), /^Odette is banned until \d/);
  admin(daemon, "ban", "Piet", "For good");
  const { banned_until } = (await odette.get("/api/me")).body;
  const [{ at }] = daemon.sql("SELECT min(happened_at) AS at FROM audit WHERE action = 'ban'");
  assert.ok(Math.abs(banned_until - at - 2 * 3600) <= 1);
  assert.match(
    (await new Player(daemon).logIn("Odette")).body.error.message,
    /banned until [\d :-]+ UTC: Cool off/,
  );

  await restage(daemon, "UPDATE players SET banned_until = unixepoch() + 2 WHERE id = 1");
  assert.equal((await logged(daemon, "ban_ended")).player, "1");
  assert.equal((await ask(await odette.connect(), "market.search")).total, 1);
  assert.deepEqual(daemon.sql("SELECT name FROM players WHERE banned_for NOT NULL"), [
    { name: "Piet" },
  ]);
  assertSound(daemon.database);
});

test("an address's ban stops only new accounts, until it ends or is lifted", async (t) => {
  const daemon = await startDaemon(t, { "trusted-proxy": "127.0.0.1, 198.51.100.0/24" });
  const guestFrom = async (address) =>
    (await new Player(daemon, from(address)).post("/api/guest")).outcome;
  const spammer = await newPlayer(daemon, "Spammer", from("192.0.2.1"));
  await spammer.connect({ headers: from("2001:db8::1") });

  assert.match(admin(daemon, "ban-addresses-of", "Spammer"), /the 2 addresses of Spammer until/);
  admin(daemon, "ban-address", "::ffff:203.0.113.7", "1");
  for (const address of ["192.0.2.1", "2001:db8::ffff", "203.0.113.7"]) {
    assert.equal(await guestFrom(address), "403 address_banned");
  }
  const { error } = (await new Player(daemon, from("192.0.2.1")).signUp("Another")).body;
  assert.match(error.message, /from your address until [\d :-]+ UTC/);
  assert.equal(await guestFrom("192.0.2.2"), "200");
  assert.equal((await new Player(daemon, from("192.0.2.1")).logIn("Spammer")).outcome, "200");
  assert.doesNotMatch(JSON.stringify(daemon.sql("SELECT * FROM admin_audit")), /203\.0/);

  const { rows } = JSON.parse(admin(daemon, "address-bans"));
  assert.deepEqual(
    rows.map(({ player }) => player),
    [undefined, "Spammer", "Spammer"],
  );
  admin(daemon, "unban-address", rows[0].id);
  admin(daemon, "unban-address", "2001:DB8::2");
  assertAdminFails(daemon, ["unban-address", "203.0.113.7"], /not banned/);
  assert.deepEqual(
    [await guestFrom("203.0.113.7"), await guestFrom("2001:db8::1")],
    ["200", "200"],
  );

  await restage(daemon, "UPDATE address_bans SET ends_at = ends_at - 7 * 24 * 3600");
  assert.equal(await guestFrom("192.0.2.1"), "200");
  await eventually("its row to go", () => daemon.sql("SELECT 1 FROM address_bans").length === 0);

  const local = await (await newGuest(daemon)).identity();
  assertAdminFails(daemon, ["ban-addresses-of", local.name], /proxy or loopback/);
  for (const address of ["127.0.0.2", "::1", "198.51.100.9"]) {
    assertAdminFails(daemon, ["ban-address", address], /proxy or loopback/);
  }
  assertAdminFails(daemon, ["ban-address", "192.0.2.0/24"], /not one address/);
});
