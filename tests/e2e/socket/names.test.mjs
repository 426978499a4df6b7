import assert from "node:assert/strict";
import { test } from "node:test";
import { startDaemon } from "../support/daemon.mjs";
import { newGuest, newPlayer, newTab, Player } from "../support/player.mjs";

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

test("a bird's name may have one character, and an account's needs three", async (t) => {
  const daemon = await startDaemon(t);
  const tab = await newTab(daemon);
  await tab.play("bird.rename", { bird: "1", name: " e\u0301 " });
  assert.equal(tab.state.birds[1].name, "\u00e9");
  assert.equal((await new Player(daemon).signUp("🇵🇰🇵🇰")).outcome, "400 bad_name");
  assert.equal((await new Player(daemon).signUp("🇵🇰🇵🇰🇵🇰")).outcome, "200");
});

test("an account's name is unique after NFC and case folding", async (t) => {
  const daemon = await startDaemon(t);
  for (const [name, twin] of [
    ["Zo\u00eb", "ZOE\u0308"],
    ["Straße", "STRASSE"],
    ["Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"],
    ["Ada", " A\u200bda"],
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
  const disguised = [`\u200b${name}`, `${name}\u200d`, name.replace("s", "ſ")];
  for (const twin of [name, name.toUpperCase(), `${name}00`, ...disguised]) {
    assert.equal((await new Player(daemon).signUp(twin)).outcome, "409 name_taken", twin);
  }
  await newPlayer(daemon, `${name}st`);
});
