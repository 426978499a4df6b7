import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { startDaemon } from "../support/daemon.mjs";
import { newGuest, newPlayer, PASSWORD, Player } from "../support/player.mjs";

const ADA = { id: "1", name: "Ada", guest: false };

async function logInAgain(daemon, name) {
  const player = new Player(daemon);
  assert.equal((await player.logIn(name)).outcome, "200");
  return player;
}

test("signing up founds a loft, which logging in elsewhere finds again", async (t) => {
  const daemon = await startDaemon(t);
  const desk = new Player(daemon);
  assert.equal(await desk.identity(), undefined);
  assert.equal(await desk.tryConnect(), "401 not_logged_in");
  assert.deepEqual((await desk.signUp("Ada")).body.player, ADA);
  const tab = await desk.connect();
  const { player, loft } = tab.state;
  assert.deepEqual([player, loft.day, loft.coins, loft.has_trap], [ADA, 1, 200, false]);
  assert.deepEqual([tab.birds().length, tab.tameBirds.length], [6, 4]);
  await tab.play("shop.buy", { item: "trap" });

  const phone = await logInAgain(daemon, " aDA ");
  assert.notEqual(phone.cookie, desk.cookie);
  assert.deepEqual((await phone.connect()).state, tab.state);
});

test("a wrong password, an unknown name and a guest's name are refused alike", async (t) => {
  const daemon = await startDaemon(t);
  await newPlayer(daemon, "Ada");
  const guest = await (await newGuest(daemon)).identity();
  const stranger = new Player(daemon);
  for (const [name, password] of [
    ["Ada", PASSWORD.toUpperCase()],
    ["Ada", `${PASSWORD} `],
    ["Eve", PASSWORD],
    [guest.name, PASSWORD],
  ]) {
    assert.equal((await stranger.logIn(name, password)).outcome, "401 wrong_password");
  }
  assert.equal((await stranger.logIn("Ada", "")).outcome, "400 bad_password");
  assert.equal(stranger.cookie, undefined);
});

test("a password has 8 to 256 bytes, and matches however its accents are typed", async (t) => {
  const player = new Player(await startDaemon(t));
  assert.equal((await player.signUp("Ada", "x".repeat(7))).outcome, "400 bad_password");
  assert.equal((await player.signUp("Ada", "x".repeat(257))).outcome, "400 bad_password");
  assert.equal((await player.signUp("Ada", "x".repeat(8))).outcome, "200");
  assert.equal((await player.signUp("Bea", "x".repeat(256))).outcome, "200");
  assert.equal((await player.logIn("Bea", "x".repeat(255))).outcome, "401 wrong_password");
  await player.signUp("Zoë", "crème brûlée".normalize("NFD"));
  assert.equal((await player.logIn("Zoë", "crème brûlée".normalize("NFC"))).outcome, "200");
});

test("a password is measured and compared in NFKC", async (t) => {
  const player = new Player(await startDaemon(t));
  for (const password of ["e\u0301".repeat(7), "\ufdfa".repeat(8), "\u0301".repeat(5000)]) {
    assert.equal((await player.signUp("Ada", password)).outcome, "400 bad_password");
  }
  for (const [name, chosen, typed] of [
    ["Ada", "ｏｐｅｎ\u00a0ｓｅｓａｍｅ", "open sesame"],
    ["Bea", "open sesame", "ｏｐｅｎ\u3000ｓｅｓａｍｅ"],
    ["Cyd", "ｘ".repeat(256), "x".repeat(256)],
  ]) {
    assert.equal((await player.signUp(name, chosen)).outcome, "200");
    assert.equal((await player.logIn(name, typed)).outcome, "200", name);
  }
  assert.equal((await player.logIn("Ada", "Open sesame")).outcome, "401 wrong_password");
});

test("logging out voids that cookie and closes its sockets, and no others", async (t) => {
  const daemon = await startDaemon(t);
  const desk = await newPlayer(daemon, "Ada");
  const deskTabs = [await desk.connect(), await desk.connect()];
  const phoneTab = await (await logInAgain(daemon, "Ada")).connect();
  const copy = new Player(daemon, { cookie: desk.cookie });

  const { body, setCookie } = await desk.post("/api/logout");
  assert.deepEqual(body, {});
  assert.match(setCookie, /^loft_\w+=;.*Max-Age=0/);
  assert.deepEqual(await Promise.all(deskTabs.map((tab) => tab.closed())), [4001, 4001]);
  assert.equal(await copy.identity(), undefined);
  assert.equal(await copy.tryConnect(), "401 not_logged_in");
  assert.equal((await copy.post("/api/logout")).outcome, "200");
  await phoneTab.play("flock.recall");
});

test("a guest claims their loft once, and their open tabs learn the name", async (t) => {
  const daemon = await startDaemon(t);
  await newPlayer(daemon, "Eve");
  const guest = await newGuest(daemon);
  const tab = await guest.connect();
  assert.equal(tab.state.player.guest, true);
  await tab.play("shop.buy", { item: "trap" });

  const claim = async (player, name) =>
    (await player.post("/api/claim", { name, password: PASSWORD })).outcome;
  assert.equal(await claim(new Player(daemon), "Ada"), "401 not_logged_in");
  assert.equal(await claim(guest, "eve"), "409 name_taken");
  assert.equal(await claim(guest, "Ada"), "200");
  assert.equal(await claim(guest, "Bea"), "409 already_claimed");
  assert.deepEqual((await tab.until((state) => !state.player.guest)).player, { ...ADA, id: "2" });
  assert.deepEqual((await (await logInAgain(daemon, "Ada")).connect()).state, tab.state);
});

test("changing the password voids every other login", async (t) => {
  const daemon = await startDaemon(t);
  const desk = await newPlayer(daemon, "Ada");
  const phone = await logInAgain(daemon, "Ada");
  const [deskTab, phoneTab] = [await desk.connect(), await phone.connect()];
  const change = async (player, current) =>
    (await player.post("/api/password", { current, password: "a new secret" })).outcome;

  assert.equal(await change(new Player(daemon), PASSWORD), "401 not_logged_in");
  assert.equal(await change(await newGuest(daemon), PASSWORD), "409 guest");
  assert.equal(await change(desk, "not the password"), "403 wrong_password");
  await phoneTab.play("flock.recall");

  assert.equal(await change(desk, PASSWORD), "200");
  assert.equal(await phoneTab.closed(), 4001);
  assert.equal(await phone.identity(), undefined);
  await deskTab.play("flock.recall");
  assert.equal((await phone.logIn("Ada")).outcome, "401 wrong_password");
  assert.equal((await phone.logIn("Ada", "a new secret")).outcome, "200");
});

test("logins with the old password that race its change are all void afterwards", async (t) => {
  const daemon = await startDaemon(t);
  const owner = await newPlayer(daemon, "Ada");
  const others = Array.from({ length: 6 }, () => new Player(daemon));
  const change = owner.post("/api/password", { current: PASSWORD, password: "a new secret" });
  await Promise.all(others.map((other) => other.logIn("Ada")));
  assert.equal((await change).outcome, "200");
  for (const other of others) {
    assert.equal(await other.identity(), undefined);
  }
});

test("logins and logouts survive kill -9", async (t) => {
  const daemon = await startDaemon(t);
  const [ada, guest] = [await newPlayer(daemon, "Ada"), await newGuest(daemon)];
  const voided = new Player(daemon, { cookie: (await logInAgain(daemon, "Ada")).cookie });
  await voided.post("/api/logout");
  await daemon.kill();
  await daemon.start();
  assert.deepEqual(await ada.identity(), ADA);
  assert.equal((await guest.connect()).state.player.guest, true);
  assert.equal(await voided.identity(), undefined);
});

test("of signups and claims that race for one name, one wins", async (t) => {
  const daemon = await startDaemon(t);
  const guest = await newGuest(daemon);
  const answers = await Promise.all([
    ...["Ada", "ADA", "ada", "Ada"].map((name) => new Player(daemon).signUp(name)),
    guest.post("/api/claim", { name: "aDa", password: PASSWORD }),
  ]);
  const outcomes = answers.map((answer) => answer.outcome).sort();
  assert.deepEqual(outcomes, ["200", ...Array(4).fill("409 name_taken")]);
  assert.equal(daemon.sql("SELECT * FROM admin_players WHERE NOT guest").length, 1);
  assert.deepEqual(daemon.sql("SELECT * FROM admin_players WHERE guest AND id > 1"), []);
});

test("the file is private, and holds only hashes of passwords and cookies", async (t) => {
  const daemon = await startDaemon(t);
  const players = [await newPlayer(daemon, "Ada"), await newPlayer(daemon, "Bea")];
  const hashes = daemon.sql("SELECT password_hash FROM players").map((row) => row.password_hash);
  assert.match(hashes[0], /^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
  assert.notEqual(hashes[0], hashes[1]);

  const files = [daemon.database, `${daemon.database}-wal`];
  const bytes = Buffer.concat(files.map((file) => readFileSync(file)));
  const tokens = players.map((player) => player.cookie.split("=")[1]);
  assert.ok(bytes.includes(hashes[0]));
  for (const secret of [PASSWORD, ...tokens, ...tokens.map((t) => Buffer.from(t, "base64url"))]) {
    assert.ok(!bytes.includes(secret));
  }
  for (const file of files) {
    assert.equal(statSync(file).mode & 0o777, 0o600);
  }
});

test("the login that a 33rd one pushes out is void, and its socket closes", async (t) => {
  const daemon = await startDaemon(t);
  const first = await newPlayer(daemon, "Ada");
  const tab = await first.connect();
  for (let login = 2; login <= 32; login++) {
    await new Player(daemon).logIn("Ada");
  }
  await tab.settle();
  await new Player(daemon).logIn("Ada");
  assert.equal(await tab.closed(), 4001);
  assert.equal(await first.identity(), undefined);
});
