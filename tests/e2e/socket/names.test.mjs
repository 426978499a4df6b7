import assert from "node:assert/strict";
import { test } from "node:test";
import { admin, assertAdminFails } from "../support/admin.mjs";
import { startDaemon } from "../support/daemon.mjs";
import { newGuest, newPlayer, newTab, PASSWORD, Player } from "../support/player.mjs";
import { newStaff } from "../support/staff.mjs";

const AT_THE_LIMIT = ["🐦", "👩🏽‍🌾", "🇵🇰", "𠮷", "ک", "é"].map((letter) => letter.repeat(24));
const UNUSUAL = ["کبوتر باز", "<b>Ada</b> & co", `'); DROP TABLE "birds"`, "%s%n \\ $1"];
const BLANK_OR_CONTROL = ["", "    ", "\u200b\u200b\u200b", "\u3164\u3164\u3164"].concat(
  ["\n", "\t", "\x1b", "\x7f", "\u202e", "\u2028"].map((control) => `Ad${control}a`),
);

test("names of any script come back whole, from the socket, a restart and the views", async (t) => {
  const daemon = await startDaemon(t);
  const names = [...AT_THE_LIMIT, ...UNUSUAL];
  const keepers = [];
  for (const name of names) {
    const player = await newPlayer(daemon, name);
    const tab = await player.connect();
    const [bird] = tab.birds();
    assert.equal((await tab.play("bird.rename", { bird, name })).patch.birds[bird].name, name);
    keepers.push({ name, player, bird });
  }
  await daemon.stop();
  await daemon.start();

  for (const { name, player, bird } of keepers) {
    const { state } = await player.connect();
    assert.deepEqual([state.player.name, state.birds[bird].name], [name, name]);
  }
  const rows = daemon.sql("SELECT name FROM admin_birds WHERE name = owner ORDER BY id");
  assert.deepEqual(
    rows.map((row) => row.name),
    names,
  );
});

test("a name that is too long, blank or holds a control character is refused", async (t) => {
  const daemon = await startDaemon(t);
  const tab = await newTab(daemon);
  const tooLong = [...AT_THE_LIMIT.map((name) => `${name}x`), `Zal${"\u0301".repeat(5000)}go`];
  for (const name of [...tooLong, ...BLANK_OR_CONTROL]) {
    assert.equal(await tab.refusal("bird.rename", { bird: "1", name }), "bad_name", name);
    assert.equal((await new Player(daemon).signUp(name)).outcome, "400 bad_name", name);
  }
});

test("a bird's name may have one character, and an account's needs three, or two in Chinese", async (t) => {
  const daemon = await startDaemon(t);
  const tab = await newTab(daemon);
  await tab.play("bird.rename", { bird: "1", name: " e\u0301 " });
  assert.equal(tab.state.birds[1].name, "\u00e9");
  assert.equal((await new Player(daemon).signUp("🇵🇰🇵🇰")).outcome, "400 bad_name");
  assert.equal((await new Player(daemon).signUp("🇵🇰🇵🇰🇵🇰")).outcome, "200");
  for (const name of ["李明", "राम"]) {
    await newPlayer(daemon, name);
    assert.equal((await new Player(daemon).logIn(name)).body.player.name, name);
  }
});

test("an account's name is one name in any case, spacing, width or apostrophe", async (t) => {
  const daemon = await startDaemon(t);
  for (const [name, twin] of [
    ["Zo\u00eb", "ZOE\u0308"],
    ["Straße", "STRASSE"],
    ["Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"],
    ["Ada", " A\u200bda"],
    ["Ann Lee", "Ann  Lee"],
    ["Bo Peep", "Bo\u3164Peep"],
    ["Odette", "Ｏｄｅｔｔｅ"],
    ["O’Brien", "o'brien"],
  ]) {
    await newPlayer(daemon, name);
    assert.equal((await new Player(daemon).signUp(twin)).outcome, "409 name_taken", twin);
    assert.equal((await new Player(daemon).logIn(twin)).body.player.name, name);
  }
  await newPlayer(daemon, "Zoe");
});

test("nobody can take a name that is, or will be, a guest's", async (t) => {
  const daemon = await startDaemon(t);
  const { name } = await (await newGuest(daemon)).identity();
  const disguised = [
    `\u200b${name}`,
    `${name}\u200d`,
    name.replace("s", "ſ"),
    name.replace("-", "\u2011"),
  ];
  for (const twin of [name, name.toUpperCase(), `${name}00`, ...disguised]) {
    assert.equal((await new Player(daemon).signUp(twin)).outcome, "409 name_taken", twin);
  }
  await newPlayer(daemon, `${name}st`);
});

test("a name that only looks like another is refused, and finds nobody", async (t) => {
  const daemon = await startDaemon(t);
  const guest = await newGuest(daemon);
  const tab = await guest.connect();
  for (const [name, twin] of [
    ["Amie", "Arnie"],
    ["Odette", "\u041edette"],
    ["Alice", "AIice"],
    ["martin", "\u041cARTIN"],
  ]) {
    await newPlayer(daemon, name);
    const { outcome, body } = await new Player(daemon).signUp(twin);
    assert.equal(outcome, "409 name_taken", twin);
    assert.match(body.error.message, /looks too much like/);
    const claim = await guest.post("/api/claim", { name: twin, password: PASSWORD });
    assert.equal(claim.outcome, "409 name_taken", twin);
    assert.equal((await new Player(daemon).logIn(twin)).outcome, "401 wrong_password", twin);
    assert.equal(await tab.refusal("keeper.find", { name: twin }), "no_such_keeper", twin);
  }
  assertAdminFails(daemon, ["ban", "Arnie"], /no player named Arnie/);
  assertAdminFails(daemon, ["rename", "Odette", "Arnie"], /looks too much like/);
});

test("of look-alikes that race to sign up, one wins", async (t) => {
  const daemon = await startDaemon(t);
  const signups = ["Amie", "Arnie", "\u0410mie"].map((name) => new Player(daemon).signUp(name));
  const outcomes = (await Promise.all(signups)).map(({ outcome }) => outcome).sort();
  assert.deepEqual(outcomes, ["200", "409 name_taken", "409 name_taken"]);
});

test("a deletion, or allowing a removed name, frees a name's look-alikes", async (t) => {
  const daemon = await startDaemon(t);
  await newPlayer(daemon, "Amie");
  admin(daemon, "rename", "Amie", "Arnie");
  admin(daemon, "rename", "Ａｒｎｉｅ", "Bill");
  assert.equal((await new Player(daemon).signUp("Bi11")).outcome, "409 name_taken");
  assert.equal((await new Player(daemon).signUp("Amie")).outcome, "409 name_taken");
  admin(daemon, "allow-name", "Amie");
  const second = await newPlayer(daemon, "Amie");
  await second.post("/api/delete", { password: PASSWORD });
  await newPlayer(daemon, "Arnie");
});

test("only an admin can give a name that looks official", async (t) => {
  const daemon = await startDaemon(t);
  for (const name of ["admin", "Loftkeeper", "\u041coderator 2"]) {
    const { outcome, body } = await new Player(daemon).signUp(name);
    assert.equal(outcome, "409 name_taken", name);
    assert.match(body.error.message, /looks official/);
  }
  const { id } = await (await newPlayer(daemon, "Ada")).identity();
  const mona = await newStaff(daemon, "Mona", "moderator");
  const rename = { type: "rename", player: id, new_name: "Admin Ada" };
  assert.equal((await mona.post("/api/admin", rename)).outcome, "400 name_taken");
  admin(daemon, "rename", "Ada", "Admin Ada");
  assert.equal((await new Player(daemon).logIn("admin ada")).outcome, "200");
});

test("skeletons from another version of Unicode are made again at the start", async (t) => {
  const daemon = await startDaemon(t);
  await newPlayer(daemon, "Amie");
  await daemon.stop();
  daemon.sql(`
    UPDATE realm SET name_keys_version = 'rules 1, Unicode 9.0.0, confusables 9.0';
    UPDATE name_keys SET skeleton = 'x', skeleton_lower = 'x', skeleton_upper = 'x'`);
  await daemon.start();
  assert.equal((await new Player(daemon).signUp("Arnie")).outcome, "409 name_taken");
});
