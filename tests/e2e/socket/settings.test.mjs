// The realm's stored settings: changing them, and who is shown them.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { admin, assertAdminFails, assertSound, logged } from "../support/admin.mjs";
import { scratchFolder, startDaemon } from "../support/daemon.mjs";
import { newPlayer, newTab, Player } from "../support/player.mjs";
import { assertFails, outputOf } from "../support/program.mjs";

const profileOf = async (daemon) => (await new Player(daemon).get("/api/realm")).body;
const liveProfilesOf = (tab) => tab.messages.map((message) => message.realm).filter(Boolean);

test("a setting reaches open sockets and new ones, and outlasts the daemon", async (t) => {
  const daemon = await startDaemon(t);
  const early = await newTab(daemon);
  assert.deepEqual(await profileOf(daemon), {});

  admin(daemon, "set", "NAME", " Zoe\u0308's <b>roof</b> ");
  admin(daemon, "set", "rules", "Be kind.");
  const name = "Zoë's <b>roof</b>";
  await early.settle();
  assert.deepEqual(liveProfilesOf(early), [{ name }, { name }]);
  assert.deepEqual(liveProfilesOf(await newTab(daemon)), [{ name }]);

  await daemon.kill();
  admin(daemon, "set", "motd", "Races at six.");
  await daemon.start();
  assert.deepEqual(await profileOf(daemon), { name, motd: "Races at six.", rules: "Be kind." });
  assert.match(admin(daemon, "settings"), /^name +Zoë's.*\ndescription +\(not set\)\n/);

  admin(daemon, "set", "name", "");
  assert.deepEqual(await profileOf(daemon), { motd: "Races at six.", rules: "Be kind." });
  assertSound(daemon.database);
});

test("a long text is the same from a file, a pipe or the console, however it was saved", async (t) => {
  const daemon = await startDaemon(t);
  const text = `1.\tBe kind.\n\n2. ${"鳩".repeat(4983)}`;
  const saved = `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`;
  const file = path.join(scratchFolder(t), "rules.txt");
  writeFileSync(file, saved);
  const ada = await newPlayer(daemon, "Ada");
  admin(daemon, "role", "Ada", "admin");

  for (const setRules of [
    () => admin(daemon, "set", "rules", "--file", file),
    () => outputOf(["admin", "--db", daemon.database, "set", "rules", "-"], { input: saved }),
    () => ada.post("/api/admin", { type: "set", setting: "rules", value: saved }),
  ]) {
    admin(daemon, "set", "rules", "");
    await setRules();
    assert.equal(admin(daemon, "settings", "rules"), `${text}\n`);
  }
  const { settings } = (await ada.post("/api/admin", { type: "settings" })).body;
  const { kind, most, value } = settings.find(({ name }) => name === "rules");
  assert.deepEqual([kind, most, value], ["paragraphs", 5000, text]);
});

test("a bad value names its cause, and the old one stays", async (t) => {
  const daemon = await startDaemon(t);
  admin(daemon, "set", "rules", "Be kind.");
  for (const [words, cause] of [
    [["set", "colour", "red"], /no setting "colour"\. Choose from: name, /],
    [["set", "rules"], /set SETTING VALUE/],
    [["set", "name", "x".repeat(41)], /1 to 40 characters/],
    [["set", "name", "two\nlines"], /line break/],
    [["set", "motd", "x".repeat(501)], /500 characters, and that one has 501/],
    [["set", "rules", "x".repeat(5001)], /5000 characters/],
    [["set", "rules", "🐦".repeat(4000)], /15000 bytes/],
    [["set", "rules", "one\n\u001b[2J"], /line 2 has U\+001B/],
    [["set", "rules", "--file", "/nowhere/rules.txt"], /rules.txt: It cannot be read/],
    [["status", "--file", "rules.txt"], /--file is only for/],
  ]) {
    assertAdminFails(daemon, words, cause);
  }
  for (const [input, cause] of [
    ["", /standard input: It is empty/],
    ["\ufeff\r\n", /standard input: It is empty/],
    [Buffer.from("\ufeffRègles", "utf16le"), /not in UTF-8/],
    [Buffer.from("Règles", "latin1"), /not in UTF-8/],
  ]) {
    assertFails(["admin", "--db", daemon.database, "set", "rules", "-"], cause, { input });
  }
  assert.deepEqual(await profileOf(daemon), { rules: "Be kind." });

  await daemon.stop();
  daemon.sql("INSERT INTO settings VALUES ('name', hex(zeroblob(100)))");
  await daemon.start();
  assert.equal((await logged(daemon, "setting_unreadable")).setting, "name");
  assert.deepEqual(await profileOf(daemon), { rules: "Be kind." });
});
