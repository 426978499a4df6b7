import assert from "node:assert/strict";
import { test } from "node:test";
import { admin, assertAdminFails } from "../support/admin.mjs";
import { LINE_LENGTHS } from "../support/line-lengths.mjs";
import { newTab } from "../support/player.mjs";
import { newTown, STRAYS_UNDER_THE_TRAP } from "../support/town.mjs";

const NO_LIMIT = { "chat-lines-per-minute": 0 };

const say = (tab, text) => tab.play("chat.say", { text });
const texts = (lines) => lines.map(({ text }) => text);
const listen = async (tab) => (await tab.play("chat.listen", { on: true })).result;

async function heardBy(tab) {
  await tab.settle();
  return texts(tab.broadcasts("line"));
}

test("a line goes only to those who listen, and the last 50 outlast a crash", async (t) => {
  const town = await newTown(t, 3, "", NO_LIMIT);
  const [odette, piet, rosa] = await town.connect();
  const guest = await newTab(town.daemon);
  assert.equal((await listen(guest)).refusal.code, "guest");
  assert.equal(await guest.refusal("chat.say", { text: "Hello" }), "guest");
  await listen(piet);
  const lines = Array.from({ length: 52 }, (_, index) => `Line ${index}`);
  await say(odette, lines[0]);
  await piet.play("chat.listen", { on: false });
  await odette.inOneWrite(() => lines.slice(1).map((text) => say(odette, text)));
  assert.deepEqual(await Promise.all([guest, piet, rosa].map(heardBy)), [lines, [lines[0]], []]);

  await town.daemon.kill();
  await town.daemon.start();
  assert.deepEqual(texts((await listen(await town.players[1].connect())).lines), lines.slice(2));
});

test("text stays text, up to 200 characters", async (t) => {
  const town = await newTown(t, 1, "", NO_LIMIT);
  const [tab] = await town.connect();
  await listen(tab);
  const lines = [
    "🐦".repeat(200),
    "کبوتر 👨‍👩‍👧",
    '<img src=x onerror="go()">',
    "'); DROP TABLE chat; %s%n\\",
  ];
  for (const text of lines) {
    await say(tab, text);
  }
  assert.deepEqual(await heardBy(tab), lines);
  assert.deepEqual(texts(town.daemon.sql("SELECT text FROM admin_chat ORDER BY id")), lines);
  for (const text of ["🐦".repeat(201), " ", "two\nlines", "\u202etxet"]) {
    const reply = await tab.sendText(JSON.stringify({ id: 99, type: "chat.say", text }));
    assert.equal(reply.error.code, "bad_name");
  }
});

test("a keeper has five lines at once, over all their tabs and reconnects", async (t) => {
  const town = await newTown(t, 2, "", { "chat-lines-per-minute": 1 });
  const [odette, piet] = await town.connect();
  for (let i = 0; i < 5; i++) {
    await say(odette, "Coo");
  }
  await odette.close();
  const tab = await town.players[0].connect();
  assert.equal(await tab.refusal("chat.say", { text: "Coo" }), "too_fast");
  await say(piet, "Hush");
  assert.equal(await tab.refusal("chat.report", { line: "6" }), "too_fast");
});

/** Each keeper says five lines at once, from the address that goes with their number. */
async function chatter(t, count, addressOf) {
  const flags = { "chat-lines-per-minute": 1, "trusted-proxy": "127.0.0.1" };
  const town = await newTown(t, count, "", flags);
  const refused = [];
  for (const [i, player] of town.players.entries()) {
    const tab = await player.connect({ headers: { "x-forwarded-for": addressOf(i) } });
    const lines = Array.from({ length: 5 }, () => tab.send("chat.say", { text: "Coo" }));
    const replies = await Promise.all(lines);
    refused.push(replies.filter((reply) => reply.error?.code === "too_fast").length);
  }
  const said = town.daemon.sql("SELECT 1 FROM admin_chat").length;
  assert.equal(said, 5 * count - refused.reduce((sum, each) => sum + each));
  return { said, refused };
}

test("the whole realm has as many lines as ten keepers", async (t) => {
  const { said } = await chatter(t, 14, (i) => `192.0.2.${i}`);
  // 50 at once, and one more for each six seconds that this takes.
  assert.ok(said >= 50 && said < 70, `${said} of 70 were said`);
});

test("nineteen accounts at one address leave room in the chat for others", async (t) => {
  const { said, refused } = await chatter(t, 20, (i) => (i < 19 ? "192.0.2.1" : "192.0.2.2"));
  assert.equal(refused.at(-1), 0);
  assert.ok(said >= 45 && said < 50, `${said} were said`);
});

test("a block hides a keeper's lines, old and new, from the blocker alone", async (t) => {
  const town = await newTown(t, 3);
  const [odette, piet, rosa] = await town.connect();
  await say(piet, "Old");
  await odette.play("keeper.relate", { keeper: "2", relation: "block" });
  assert.deepEqual(
    [texts((await listen(odette)).lines), texts((await listen(rosa)).lines)],
    [[], ["Old"]],
  );
  await say(piet, "Blocked");
  await say(rosa, "Other");
  await odette.play("keeper.relate", { keeper: "2", relation: "none" });
  await say(piet, "Forgiven");
  assert.deepEqual(await heardBy(odette), ["Other", "Forgiven"]);
  assert.deepEqual(await heardBy(rosa), ["Blocked", "Other", "Forgiven"]);

  assert.equal(
    await odette.refusal("keeper.relate", { keeper: "1", relation: "block" }),
    "yourself",
  );
  assert.equal(
    await odette.refusal("keeper.relate", { keeper: "9", relation: "block" }),
    "no_such_keeper",
  );
});

test("a report counts once and outlasts its reporter, and a mute silences", async (t) => {
  const town = await newTown(t, 2, "", NO_LIMIT);
  const { daemon } = town;
  const [odette, piet] = await town.connect();
  await say(piet, "Rude");
  await odette.play("chat.report", { line: "1" });
  await odette.play("chat.report", { line: "1" });
  assert.equal(await piet.refusal("chat.report", { line: "1" }), "no_such_line");
  assert.equal(await odette.refusal("chat.report", { line: "2" }), "no_such_line");
  admin(daemon, "delete", "Odette");
  assert.deepEqual(daemon.sql("SELECT reporter, player, text FROM admin_reports"), [
    { reporter: null, player: "Piet", text: "Rude" },
  ]);

  assertAdminFails(daemon, ["unmute", "Piet"], /not muted/);
  assertAdminFails(daemon, ["mute", "Piet", "0"], /HOURS must be/);
  admin(daemon, "mute", "Piet", "2");
  assert.match((await piet.send("chat.say", { text: "Oh" })).error.message, /2 more hours/);
  assert.equal((await listen(piet)).refusal.code, "muted");
  assert.equal(daemon.sql("SELECT 1 FROM admin_players WHERE muted_until_utc").length, 1);
  admin(daemon, "unmute", "Piet");
  await say(piet, "Sorry");
  assert.deepEqual(piet.broadcasts("mute_changed"), [true], "only since he began to listen");

  admin(daemon, "mute", "Piet");
  await town.skipTo(0, "UPDATE players SET muted_until = muted_until - 24 * 3600;");
  await say(await town.players[1].connect(), "A day later");
});

test("a mythic catch is news, but not a common one, nor a muted keeper's", async (t) => {
  const strays = `
    UPDATE birds SET status = 'stray' WHERE id IN (6, 12, 18);
    UPDATE birds SET breed = (SELECT min(breed) FROM breeds WHERE rarity = 'mythic')
      WHERE id IN (6, 12);
    INSERT INTO strays (player_id, bird, leaves_on_day, frightened)
      SELECT player_id, id, 3, 0 FROM birds WHERE status = 'stray';`;
  const town = await newTown(t, 3, strays + STRAYS_UNDER_THE_TRAP);
  const tabs = await town.connect();
  admin(town.daemon, "mute", "Piet");
  for (const tab of tabs) {
    await tab.play("trap.play", { move: "pull" });
    assert.equal(tab.events("stray_caught").length, 1);
  }
  const [{ kind, keeper, text }, ...others] = (await listen(tabs[2])).lines;
  assert.deepEqual([kind, keeper, others], ["news", "Odette", []]);
  assert.match(text, /^caught a mythic /);
});

test("a keeper can follow and block 200 in all", async (t) => {
  const crowd = `
    INSERT INTO players (name, created_at, seen_at) SELECT 'X', 0, 0 FROM generate_series(1, 201);
    INSERT INTO ties SELECT 1, value, 'follow' FROM generate_series(2, 201);`;
  const [tab] = await (await newTown(t, 1, crowd)).connect();
  assert.equal(
    await tab.refusal("keeper.relate", { keeper: "202", relation: "block" }),
    "too_many",
  );
  await tab.play("keeper.relate", { keeper: "2", relation: "block" });
  await tab.play("keeper.relate", { keeper: "3", relation: "none" });
  await tab.play("keeper.relate", { keeper: "202", relation: "block" });
});

test("ten keepers who were here lately are listed, but none banned, blocked or nameless", async (t) => {
  const visits = `
    INSERT INTO players (id, name, name_key, password_hash, created_at, seen_at)
      SELECT value, 'K' || value, 'k' || value, 'x', 0, unixepoch() - value * 86400 + 3600
      FROM generate_series(2, 16);
    INSERT INTO players (id, name, created_at, seen_at) VALUES (17, 'Guest-17', 0, unixepoch());
    UPDATE players SET banned_for = 'spam' WHERE id = 3;
    INSERT INTO ties VALUES (1, 4, 'block');`;
  const town = await newTown(t, 1, visits);
  const recent = async () => {
    const [tab] = await town.connect();
    return (await tab.play("keepers.list")).result.recent.map(({ id }) => Number(id));
  };
  assert.deepEqual(await recent(), [2, 5, 6, 7, 8, 9, 10, 11, 12, 13]);
  await town.skipTo(0, "UPDATE players SET seen_at = seen_at - 24 * 86400 WHERE id > 1;");
  assert.deepEqual(await recent(), [2, 5, 6]);
});

test("a line is as long as the page's counter says, in any script", async (t) => {
  const [odette] = await (await newTown(t, 1, "", NO_LIMIT)).connect();
  for (const [word, length] of Object.entries(LINE_LENGTHS)) {
    const text = word + "!".repeat(200 - length);
    await say(odette, text);
    assert.equal(await odette.refusal("chat.say", { text: `${text}!` }), "bad_name", word);
  }
});
