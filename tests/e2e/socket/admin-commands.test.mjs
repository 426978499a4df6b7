import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { admin, assertAdminFails, assertSound } from "../support/admin.mjs";
import { LOFTD, scratchFolder, startDaemon } from "../support/daemon.mjs";
import { newGuest, newPlayer, newTab, Player } from "../support/player.mjs";
import { assertValid } from "../support/protocol.mjs";
import { restage, timePasses } from "../support/staging.mjs";

const LOGGED_OUT = 4001;

function auditOf(daemon) {
  return daemon.sql("SELECT admin, action, player, detail FROM admin_audit ORDER BY id");
}

function entry(action, player = null, detail = null) {
  return { admin: userInfo().username, action, player, detail };
}

/** Odette in one of three situations. `order` runs a command in it, and leaves the daemon up. */
async function stage(t, situation) {
  const daemon = await startDaemon(t);
  const player = await newPlayer(daemon, "Odette");
  const tab = await player.connect();
  if (situation !== "online") {
    await tab.close();
  }
  const order = async (...words) => {
    if (situation !== "in a stopped realm") {
      return admin(daemon, ...words);
    }
    await daemon.stop();
    const output = admin(daemon, ...words);
    await daemon.start();
    return output;
  };
  return { daemon, player, tab: situation === "online" ? tab : undefined, order };
}

for (const situation of ["online", "asleep", "in a stopped realm"]) {
  test(`grant, rename, announce and export, for a player ${situation}`, async (t) => {
    const { daemon, player, tab, order } = await stage(t, situation);
    assert.equal(await order("grant", "oDETTE", "50"), "Odette now has 250 G.\n");
    assert.match(await order("rename", "Odette", " Zoe\u0308 "), /^Odette is now Zoë,/);
    assert.equal(await order("announce", "--", "-5 °C <b>"), `Players told: ${tab ? 1 : 0}.\n`);
    const exported = JSON.parse(await order("export", "ZOË"));
    assertValid("AccountExport", exported);
    assert.deepEqual([exported.player.name, exported.loft.coins], ["Zoë", 250]);

    if (tab) {
      await tab.settle();
      assert.deepEqual([tab.state.player.name, tab.state.loft.coins], ["Zoë", 250]);
      assert.equal(tab.events("granted")[0].coins, 50);
      assert.equal(tab.events("announcement")[0].text, "-5 °C <b>");
    }
    const { state } = await player.connect();
    assert.deepEqual([state.player.name, state.loft.coins], ["Zoë", 250]);
    assert.equal((await new Player(daemon).logIn("Odette")).outcome, "401 wrong_password");
    assert.equal((await new Player(daemon).logIn("Zoë")).outcome, "200");
    assert.deepEqual(auditOf(daemon), [
      entry("grant", "Odette", "50"),
      entry("rename", "Odette", "Zoë"),
      entry("announce", null, "-5 °C <b>"),
      entry("export", "Zoë"),
    ]);
    assertSound(daemon.database);
  });

  test(`ban and unban, for a player ${situation}`, async (t) => {
    const { daemon, player, tab, order } = await stage(t, situation);
    await order("ban", "Odette", "Too many pigeons");
    assert.equal(await tab?.closed(), tab && LOGGED_OUT);
    assert.equal(await player.tryConnect(), "401 not_logged_in");
    const { outcome, body } = await new Player(daemon).logIn("Odette");
    assert.equal(outcome, "403 banned");
    assert.match(body.error.message, /Too many pigeons/);

    await order("unban", "Odette");
    assert.equal((await player.connect()).state.player.name, "Odette");
    assert.deepEqual(auditOf(daemon), [
      entry("ban", "Odette", "Too many pigeons"),
      entry("unban", "Odette"),
    ]);
  });

  test(`reset-password and delete, for a player ${situation}`, async (t) => {
    const { daemon, player, tab, order } = await stage(t, situation);
    const password = (await order("reset-password", "Odette")).trim().split("\n").at(-1);
    assert.equal(await tab?.closed(), tab && LOGGED_OUT);
    assert.equal(await player.identity(), undefined);
    assert.equal((await player.logIn("Odette")).outcome, "401 wrong_password");
    assert.equal((await player.logIn("Odette", password)).outcome, "200");

    const again = tab && (await player.connect());
    await order("delete", "Odette");
    assert.equal(await again?.closed(), tab && LOGGED_OUT);
    assert.equal(await player.identity(), undefined);
    assert.deepEqual(daemon.sql("SELECT id FROM players UNION ALL SELECT id FROM birds"), []);
    assert.deepEqual(auditOf(daemon), [
      entry("reset-password", "Odette"),
      entry("delete", "Odette"),
    ]);
  });
}

test("on a terminal, delete shows what will go, and asks", async (t) => {
  const daemon = await startDaemon(t);
  await newGuest(daemon);
  await newGuest(daemon);
  const onTerminal = (input, ...words) => {
    const env = { ...process.env, LOFTD, LOFTD_DB: daemon.database, SHELL: "/bin/sh" };
    const args = ["-qec", `"$LOFTD" admin ${words.join(" ")}`, "/dev/null"];
    return spawnSync("script", args, { input, env, encoding: "utf8" });
  };
  const names = () => daemon.sql("SELECT name FROM players").map(({ name }) => name);

  for (const answer of ["\n", "no\n"]) {
    const { status, stdout } = onTerminal(answer, "delete", "Guest-1");
    assert.match(stdout, /Guest-1 \(1\).*coins +200.*birds +6,.*\[y\/N\].*nothing was deleted/s);
    assert.equal(status, 1);
  }
  assert.deepEqual([names(), auditOf(daemon)], [["Guest-1", "Guest-2"], []]);
  assert.equal(onTerminal("Yes\n", "delete", "Guest-1").status, 0);
  assert.deepEqual(names(), ["Guest-2"]);
  assert.doesNotMatch(onTerminal("", "delete", "--yes", "Guest-2").stdout, /y\/N/);
  assert.deepEqual(names(), []);
});

test("status tells how the realm is, and health and metrics need a daemon", async (t) => {
  const daemon = await startDaemon(t);
  await newGuest(daemon);
  await newTab(daemon);
  const running = /^daemon +running\nplayers +2\n.*\nonline +1\nlast backup +none yet\n$/;
  assert.match(admin(daemon, "status"), running);
  assert.equal(admin(daemon, "health"), "ok\n");
  assert.match(admin(daemon, "metrics"), /^loftd_players_online 1$/m);
  assert.equal(statSync(`${daemon.database}.sock`).mode & 0o777, 0o600);

  await daemon.kill();
  assertAdminFails(daemon, ["health"], /no daemon is running/);
  assertAdminFails(daemon, ["metrics"], /no daemon is running/);
  assert.match(admin(daemon, "status"), /^daemon +not running\nplayers +2\n/);
  assert.deepEqual(auditOf(daemon), [entry("status"), entry("status")]);
});

test("a sleeping loft is not woken by an order, and loses none of its absence", async (t) => {
  const daemon = await startDaemon(t);
  const player = await newGuest(daemon);
  await (await player.connect()).close();
  const calendar = () =>
    daemon.sql("SELECT day, day_ms, carried_ms, accounted_ms, awake_in_run FROM lofts");

  await restage(daemon, timePasses(2 * 120));
  const before = calendar();
  admin(daemon, "grant", "Guest-1", "5");
  admin(daemon, "export", "Guest-1");
  await daemon.stop();
  daemon.sql(timePasses(2 * 120));
  admin(daemon, "grant", "Guest-1", "5");
  assert.deepEqual(calendar(), before);

  await daemon.start();
  assert.equal((await player.connect()).events("away")[0].days, 4);
});

test("a grant that was answered survives kill -9", async (t) => {
  const daemon = await startDaemon(t);
  const player = await newGuest(daemon);
  await player.connect();
  admin(daemon, "grant", "guest-1", "1000000000");
  await daemon.kill();
  await daemon.start();
  assert.equal((await player.connect()).state.loft.coins, 1_000_000_200);
  assert.deepEqual(auditOf(daemon), [entry("grant", "Guest-1", "1000000000")]);
});

const OF_A_PLAYER = [["grant", "5"], ["rename", "Zoë"], ["reset-password"], ["ban"], ["unban"]];
const BAD_ORDERS = [
  [[], /needs a COMMAND/],
  [["promote", "Odette"], /no admin command "promote"/],
  ...["status", "health", "metrics"].map((command) => [[command, "now"], /the command is/]),
  ...[...OF_A_PLAYER, ["export"], ["delete"]].flatMap(([command, ...rest]) => [
    [[command], new RegExp(`the command is .loftd admin ${command} NAME`)],
    [[command, "Nobody", ...rest], /no player named Nobody/],
  ]),
  ...["0", "1.5", "ten", "", "1000000001", "9".repeat(30)].map((coins) => [
    ["grant", "Odette", coins],
    /whole number from 1 to 1000000000/,
  ]),
  [["grant", "Odette", "--", "-5"], /whole number from 1/],
  [["delete", "Guest-1"], /no player named Guest-1/],
  [["delete", "' OR 1 = 1 --"], /no player named ' OR/],
  [["delete", ""], /name/],
  [["reset-password", "Guest-3"], /is a guest/],
  [["rename", "Guest-3", "Zoë"], /is a guest/],
  [["rename", "Odette", "BRUNO"], /is taken/],
  [["rename", "Odette", "Guest-9"], /like a guest's/],
  [["rename", "Odette", "Jo"], /3 to 24/],
  [["ban", "Odette", "three", "loose", "words"], /put quotes around/],
  [["ban", "Odette", "two\nlines"], /control/],
  [["unban", "Odette"], /is not banned/],
  [["announce", " "], /message/],
  [["announce", "x".repeat(281)], /280/],
  [["announce", "x".repeat(100_000)], /too long/],
];

test("a bad order names its cause and changes nothing, with a daemon or without", async (t) => {
  const daemon = await startDaemon(t);
  await newPlayer(daemon, "Odette");
  await newPlayer(daemon, "Bruno");
  await newGuest(daemon);
  const everything = () => daemon.sql("SELECT * FROM players JOIN lofts ON player_id = id");
  const before = everything();
  const tryAll = () => {
    for (const [words, cause] of BAD_ORDERS) {
      assertAdminFails(daemon, words, cause);
    }
    assert.deepEqual([everything(), auditOf(daemon)], [before, []]);
  };
  tryAll();
  await daemon.stop();
  tryAll();
});

test("an order makes no realm where there is none", (t) => {
  const folder = scratchFolder(t);
  const database = path.join(folder, "realm.db");
  assertAdminFails({ database }, ["status"], /No such file/);
  assert.deepEqual(readdirSync(folder), []);
  writeFileSync(database, "");
  assertAdminFails({ database }, ["status"], /it is empty/);
  assert.equal(statSync(database).size, 0);
});

test("orders reach a daemon in a folder too deep for a socket's path, or by a link", async (t) => {
  const daemon = await startDaemon(t);
  await daemon.stop();
  const home = path.dirname(daemon.database);
  const folder = path.join(home, "deep ".repeat(35), "deeper".repeat(30));
  mkdirSync(folder, { recursive: true });
  daemon.database = path.join(folder, "realm.db");
  await daemon.start({ db: daemon.database });
  assert.equal(admin(daemon, "health"), "ok\n");

  const link = path.join(home, "link.db");
  symlinkSync(daemon.database, link);
  assert.equal(admin({ database: link }, "health"), "ok\n");
  await daemon.stop();
  assert.ok(!existsSync(`${daemon.database}.sock`));
});
