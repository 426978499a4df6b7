// The street's chat, and the notes on lofts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { admin, assertSound } from "../support/admin.mjs";
import { newTab } from "../support/player.mjs";
import { newStaff } from "../support/staff.mjs";
import { newTown } from "../support/town.mjs";

const NO_LIMIT = { "chat-lines-per-minute": 0 };
const TOWN = {};
const STREET = { channel: "street" };
const ODETTES = { channel: "loft", keeper: "1" };

const say = (tab, room, text) => tab.play("chat.say", { text, ...room });
const texts = (lines) => lines.map(({ text }) => text);
const listen = async (tab, room) => (await tab.play("chat.listen", { on: true, ...room })).result;
const read = async (tab, room) => texts((await listen(tab, room)).lines);

async function heardBy(tab) {
  await tab.settle();
  return texts(tab.broadcasts("line"));
}

/** Odette and Piet share a street, and Rosa has her own. */
async function twoStreets(t) {
  const town = await newTown(t, 3, "", NO_LIMIT);
  const [odette, piet, rosa] = await town.connect();
  await odette.play("street.found");
  await piet.play("street.join");
  await rosa.play("street.found");
  return { town, odette, piet, rosa };
}

test("a street's lines are for its keepers, for as long as they are on it", async (t) => {
  const { town, odette, piet, rosa } = await twoStreets(t);
  for (const tab of [piet, rosa]) {
    await listen(tab, TOWN);
    await listen(tab, STREET);
  }
  await say(odette, STREET, "Neighbours");
  await say(odette, { channel: "town" }, "All");
  assert.deepEqual([await read(piet, TOWN), await read(rosa, STREET)], [["All"], []]);
  assert.equal(await rosa.refusal("chat.report", { line: "1" }), "no_such_line");
  await piet.play("chat.report", { line: "1" });

  await piet.play("street.leave");
  await say(odette, STREET, "He has gone");
  assert.deepEqual([await heardBy(piet), await heardBy(rosa)], [["Neighbours", "All"], ["All"]]);
  assert.equal(await piet.refusal("chat.listen", { on: true, ...STREET }), "not_on_street");
  assert.equal(await piet.refusal("chat.say", { text: "Hi", ...STREET }), "not_on_street");
  const federation = { text: "Hi", channel: "federation" };
  assert.equal(await piet.refusal("chat.say", federation), "no_federation");

  await odette.play("street.leave");
  assert.deepEqual(texts(town.daemon.sql("SELECT text FROM admin_chat")), ["All"]);
  assert.deepEqual(texts(town.daemon.sql("SELECT text FROM admin_reports")), ["Neighbours"]);
});

test("a street keeps 100 lines of its own, and a block by either keeper hides them", async (t) => {
  const { town, odette, piet } = await twoStreets(t);
  await say(odette, TOWN, "First");
  await odette.inOneWrite(() => Array.from({ length: 102 }, (_, n) => say(odette, STREET, `${n}`)));
  assert.deepEqual(
    town.daemon.sql("SELECT channel, count(*) AS n FROM admin_chat GROUP BY channel"),
    [
      { channel: "street", n: 100 },
      { channel: "town", n: 1 },
    ],
  );
  await piet.play("keeper.relate", { keeper: "1", relation: "block" });
  await listen(odette, STREET);
  assert.deepEqual(await read(piet, STREET), []);
  await say(odette, STREET, "Hers");
  await say(piet, STREET, "His");
  assert.deepEqual([await heardBy(odette), await heardBy(piet)], [["Hers"], ["His"]]);
});

test("moderators see and delete lines of a street, and none of its sealed calls", async (t) => {
  const { town, odette, piet } = await twoStreets(t);
  const mona = await newStaff(town.daemon, "Mona", "moderator");
  const before = await mona.run("street", { street: "1" });
  await odette.play("street.set_kit", { calls: ["drop", "drop", "drop"] });
  assert.deepEqual(await mona.run("street", { street: "1" }), before);
  assert.deepEqual([before.roofs[1].name, before.roofs[2].computer], ["Piet", true]);

  await listen(piet, STREET);
  await say(odette, STREET, "Rude");
  await say(odette, TOWN, "Polite");
  const { rows } = await mona.run("streets");
  assert.deepEqual(
    rows.map(({ id, keepers, lines }) => [id, keepers, lines]),
    [
      ["2", 1, 0],
      ["1", 2, 1],
    ],
  );
  const lines = (await mona.run("recent-chat", { street: "1" })).rows;
  assert.deepEqual([texts(lines), lines[0].street], [["Rude"], before.name]);
  await mona.run("unsay", { line: lines[0].id });
  admin(town.daemon, "mute", "Odette");
  await piet.settle();
  assert.deepEqual(piet.broadcasts("unsaid"), [{ line: lines[0].id }]);
  assert.equal(await odette.refusal("chat.say", { text: "Hi", ...STREET }), "muted");
});

test("a visitor has one note on a loft, which its keeper hears of once and can delete", async (t) => {
  const town = await newTown(t, 3, "", { ...NO_LIMIT, "defer-writes-from": 1 });
  const [piet, rosa] = await Promise.all(town.players.slice(1).map((each) => each.connect()));
  await listen(rosa, ODETTES);
  await say(piet, ODETTES, "Nice birds");
  await say(piet, ODETTES, "Fine birds");
  assert.deepEqual(await heardBy(rosa), ["Nice birds", "Fine birds"]);
  assert.deepEqual(rosa.broadcasts("unsaid"), [{ line: "1" }]);
  assert.deepEqual(await read(rosa, TOWN), []);

  const odette = await town.players[0].connect();
  const { entries } = (await odette.play("mail.read")).result;
  assert.deepEqual([entries.length, odette.state.loft.unread_mail], [1, 1]);
  assert.match(JSON.stringify(entries), /note_left.*Piet/);
  assert.deepEqual(await read(odette, ODETTES), ["Fine birds"]);
  assert.match((await town.players[0].post("/api/export")).bytes.toString(), /Fine birds/);

  const guest = await newTab(town.daemon);
  for (const [tab, fields, code] of [
    [guest, ODETTES, "guest"],
    [odette, ODETTES, "yourself"],
    [piet, { channel: "loft", keeper: "99" }, "no_such_keeper"],
    [piet, { channel: "loft" }, "bad_argument"],
    [piet, { keeper: "1" }, "bad_argument"],
  ]) {
    assert.equal(await tab.refusal("chat.say", { text: "Hi", ...fields }), code);
  }
  assert.equal(await rosa.refusal("chat.delete", { line: "2" }), "no_such_line");
  await say(piet, TOWN, "Said is said");
  assert.equal(await piet.refusal("chat.delete", { line: "3" }), "no_such_line");
  await odette.play("chat.delete", { line: "2" });
  assert.deepEqual(await read(rosa, ODETTES), []);
  assertSound(town.daemon.database);
});

test("a ban or the host's block hides a note, and a loft keeps 20", async (t) => {
  const full = `INSERT INTO chat (happened_at, kind, player_id, text, host_id)
    SELECT 1, 'said', 3, 'Old', 2 FROM generate_series(1, 20);`;
  const town = await newTown(t, 3, full, NO_LIMIT);
  const [odette, piet, rosa] = await town.connect();
  const PIETS = { channel: "loft", keeper: "2" };
  await say(odette, PIETS, "New");
  assert.deepEqual(await read(piet, PIETS), [...Array(19).fill("Old"), "New"]);

  await odette.play("keeper.relate", { keeper: "2", relation: "block" });
  await say(piet, ODETTES, "Blocked");
  await odette.settle();
  assert.equal(odette.state.loft.unread_mail, 0);
  assert.deepEqual([await read(rosa, ODETTES), await read(piet, ODETTES)], [[], ["Blocked"]]);

  admin(town.daemon, "ban", "Rosa", "Spam");
  await piet.settle();
  assert.deepEqual(piet.broadcasts("unsaid"), [{ keeper_id: "3" }]);
  assert.deepEqual(await read(piet, PIETS), ["New"]);
});
