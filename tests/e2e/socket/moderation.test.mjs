// Reports, deleting lines, replacing names, the chat's settings, letters and taking coins.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  admin,
  assertAdminFails,
  assertSound,
  logged,
  metricsOf,
  tablesOf,
} from "../support/admin.mjs";
import { MACAW } from "../support/pets.mjs";
import { Player } from "../support/player.mjs";
import { restage } from "../support/staging.mjs";
import { eventually } from "../support/timeouts.mjs";
import { lostFor, newTown, PURSE, RACE, sighted, statsBecome } from "../support/town.mjs";

const NO_LIMIT = { "chat-lines-per-minute": 0 };
const RUDE = "Rude Name";
const ask = async (tab, type, fields) => (await tab.play(type, fields)).result;
const reportsIn = (daemon, ...words) => JSON.parse(admin(daemon, "reports", ...words));
const listen = (tab) => ask(tab, "chat.listen", { on: true });

function tablesHolding(daemon, text) {
  const holds = (table) => JSON.stringify(daemon.sql(`SELECT * FROM ${table}`)).includes(text);
  return tablesOf(daemon).filter(holds).sort();
}

test("each kind of report is counted once, and closed by the act that settles it", async (t) => {
  const town = await newTown(t, 3, "", NO_LIMIT);
  const { daemon } = town;
  const [odette, piet] = await town.connect();
  admin(daemon, "role", "Rosa", "moderator");
  const act = async (command) => (await town.players[2].post("/api/admin", command)).outcome;
  await odette.play("bird.rename", { bird: "1", name: RUDE });
  await odette.play("chat.say", { text: "Rude line" });
  for (let twice = 0; twice < 2; twice++) {
    await piet.play("chat.report", { line: "1" });
    await piet.play("keeper.report", { keeper: "1", about: "name", reason: "<b>Stolen</b>" });
    await piet.play("keeper.report", { keeper: "1", about: "loft" });
    await piet.play("bird.report", { bird: "1" });
  }
  assert.equal(await piet.refusal("bird.report", { bird: "7" }), "yourself");
  assert.equal(await piet.refusal("bird.report", { bird: "99" }), "no_such_bird");
  assert.equal(
    await piet.refusal("keeper.report", { keeper: "9", about: "name" }),
    "no_such_keeper",
  );

  const [bird, loft, name, line] = reportsIn(daemon).rows;
  assert.deepEqual(
    [bird.text, name.text, name.reason, line.text],
    [RUDE, "Odette", "<b>Stolen</b>", "Rude line"],
  );
  assert.match(loft.text, /^Rude Name, /);
  assert.equal((await logged(daemon, "report", 4)).kind, "bird");
  const metrics = metricsOf(daemon);
  assert.deepEqual(
    [metrics['loftd_reports_total{kind="line"}'], metrics.loftd_reports_open],
    [1, 4],
  );

  assert.equal(await act({ type: "unsay", line: line.line_id }), "200");
  assert.equal(await act({ type: "rename-bird", bird: bird.bird_id }), "200");
  assert.equal(await act({ type: "close-report", report: loft.id }), "200");
  assert.equal(await act({ type: "close-report", report: loft.id }), "400 no_such_report");
  assert.equal(reportsIn(daemon).open, 1);
  assert.equal(await act({ type: "ban", player: "1" }), "200");
  assert.deepEqual(
    reportsIn(daemon, "handled").rows.map(({ handled_by, outcome }) => `${handled_by} ${outcome}`),
    ["Rosa rename-bird", "Rosa close-report", "Rosa ban", "Rosa unsay"],
  );
});

test("one player cannot bury the queue, which comes in pages", async (t) => {
  const town = await newTown(t, 3, "", NO_LIMIT);
  const [odette, piet, rosa] = await town.connect();
  for (let line = 1; line <= 51; line++) {
    await odette.play("chat.say", { text: "Spam" });
    const { error } = await piet.send("chat.report", { line: `${line}` });
    assert.equal(error?.code, line > 50 ? "too_fast" : undefined);
  }
  await rosa.play("chat.report", { line: "1" });
  const { rows, next } = reportsIn(town.daemon);
  assert.deepEqual([rows.length, reportsIn(town.daemon, "open", next).rows.length], [50, 1]);

  await listen(rosa);
  assert.match(admin(town.daemon, "unsay", "7"), /deleted/);
  assertAdminFails(town.daemon, ["unsay", "7"], /no line 7/);
  assert.match(admin(town.daemon, "unsay-all", "Odette"), /^Deleted 50 lines/);
  assert.deepEqual((await listen(rosa)).lines, []);
  assert.deepEqual(rosa.broadcasts("unsaid"), [{ line: "7" }, { keeper_id: "1" }]);
  assert.equal(reportsIn(town.daemon).open, 0);
});

test("a bird's removed name goes from every copy, and cannot be taken again", async (t) => {
  const town = await newTown(t, 3, statsBecome(1, 100));
  const { daemon } = town;
  const [first] = await town.connect();
  await first.play("bird.rename", { bird: "1", name: RUDE });
  await first.play("contest.enter", { contest: "club", bird: "1" });
  await town.skipTo(RACE.ends);
  await eventually("the result", () => daemon.sql("SELECT 1 FROM records").length);
  const [seller, buyer] = await town.connect();
  await seller.play("market.list", { bird: "1", price: 50 });
  await buyer.play("market.buy", { bird: "1", price: 50 });
  await town.skipTo(
    RACE.ends + 1000,
    `${lostFor(1, 20)} ${sighted(18, 1)} UPDATE birds SET name = '${RUDE}' WHERE id = 18;`,
  );
  const [odette, piet] = await town.connect();
  assert.deepEqual(tablesHolding(daemon, RUDE), ["birds", "chat", "events", "records", "runners"]);

  const pastOf = async (tab, name) =>
    JSON.stringify([await ask(tab, "mail.read"), await ask(tab, "journal.read")]) +
    admin(daemon, "export", name);
  assert.match(await pastOf(odette, "Odette"), /Rude/);

  admin(daemon, "rename-bird", "1", "Polite");
  assert.deepEqual(tablesHolding(daemon, RUDE), ["audit", "events", "removed_names"]);
  assert.doesNotMatch((await pastOf(odette, "Odette")) + (await pastOf(piet, "Piet")), /Rude/);
  await piet.until(({ birds }) => birds[1].name === "Polite");
  assert.match((await listen(odette)).lines[0].text, / with Polite\.$/);
  for (const name of [RUDE, "rude  NAME", "Rudе Nаme", "Rude Narne"]) {
    assert.equal(await odette.refusal("bird.rename", { bird: "2", name }), "bad_name", name);
    assert.equal(
      await odette.refusal("pet.adopt", { ...MACAW, coat: "scarlet", name }),
      "bad_name",
    );
    assert.equal((await new Player(daemon).signUp(name)).outcome, "409 name_taken");
  }
  admin(daemon, "allow-name", "RUDE NAME");
  await odette.play("bird.rename", { bird: "2", name: RUDE });
  assertAdminFails(daemon, ["rename-bird", "999"], /no bird 999/);
  assertSound(daemon.database);
});

test("accounts, pets and whole lofts are renamed too", async (t) => {
  const town = await newTown(t, 2);
  const { daemon } = town;
  const [odette, piet] = await town.connect();
  assertAdminFails(daemon, ["rename-pet", "Odette", "macaw"], /has no macaw/);
  await odette.play("pet.adopt", { ...MACAW, coat: "scarlet", name: "Foul Mouth" });
  admin(daemon, "rename-pet", "Odette", "macaw", "Rude Polly");
  assert.deepEqual(tablesHolding(daemon, "Foul"), ["audit", "removed_names"]);
  assert.equal(await odette.refusal("pet.rename", { ...MACAW, name: "foul mouth" }), "bad_name");

  const kept = odette.state.birds[5].name;
  for (const bird of ["1", "2", "3"]) {
    await odette.play("bird.rename", { bird, name: `Rude ${bird}` });
  }
  await odette.play("dealer.sell", { birds: ["3"] });
  assert.match(admin(daemon, "reset-names", "Odette"), /^Replaced 4 names/);
  assert.deepEqual(tablesHolding(daemon, "Rude 3"), ["events", "removed_names"]);
  assert.doesNotMatch(JSON.stringify(await ask(odette, "journal.read")), /Rude \d/);
  assert.equal(await odette.refusal("bird.rename", { bird: "1", name: "Rude 2" }), "bad_name");
  assert.doesNotMatch(JSON.stringify(odette.state), /Rude/);
  assert.equal(odette.state.birds[5].name, kept);
  await piet.play("bird.rename", { bird: "7", name: "Rude 2" });

  admin(daemon, "rename", "Piet", "Peter");
  await restage(
    daemon,
    "UPDATE realm SET name_keys_version = ''; UPDATE removed_names SET skeleton = id, skeleton_lower = id, skeleton_upper = id;",
  );
  assert.equal((await new Player(daemon).signUp("Рiet")).outcome, "409 name_taken");
  admin(daemon, "rename", "Peter", "Piet");
  const names = JSON.parse(admin(daemon, "removed-names")).rows.map(({ name }) => name);
  assert.deepEqual([names.includes("Peter"), names.includes("Piet")], [true, false]);
  assertSound(daemon.database);
});

test("the chat can be slow, closed to newcomers or off, but not for the staff", async (t) => {
  const town = await newTown(t, 2, "", NO_LIMIT);
  const { daemon } = town;
  admin(daemon, "role", "Piet", "moderator");
  let [odette, piet] = await town.connect();
  const refusalOf = async (tab) => (await tab.send("chat.say", { text: "Coo" })).error?.message;
  await listen(odette);
  assert.equal(await refusalOf(odette), undefined);

  for (const [setting, value, why] of [
    ["slow_mode", "600", /slow mode\. Wait 10 more minutes/],
    ["chat_least_age", "180", /after 3 more hours/],
    ["chat", "off", /off until an admin/],
  ]) {
    admin(daemon, "set", setting, value);
    assert.match(await refusalOf(odette), why);
    assert.equal(await refusalOf(piet), undefined);
  }
  assert.equal(odette.broadcasts("chat_changed").length, 3);
  const { refusal, slow_seconds } = await listen(odette);
  assert.deepEqual([refusal.code, slow_seconds], ["chat_off", 600]);

  admin(daemon, "set", "chat", "on");
  await town.skipTo(
    0,
    "UPDATE players SET created_at = created_at - 180 * 60; UPDATE chat SET happened_at = happened_at - 600;",
  );
  [odette] = await town.connect();
  assert.equal(await refusalOf(odette), undefined);
  assert.match(await refusalOf(odette), /slow mode/);
});

test("a letter and the taking of coins reach a player who is away", async (t) => {
  const town = await newTown(t, 1);
  const { daemon } = town;
  admin(daemon, "tell", "Odette", "Please <stop>.");
  assertAdminFails(daemon, ["take", "Odette", `${PURSE + 1}`], /has only 1000 G/);
  assert.equal(admin(daemon, "take", "Odette", "400"), "Odette now has 600 G.\n");
  assert.equal(town.ledgerOf("Odette").taken, -400);

  const [odette] = await town.connect();
  assert.equal(odette.state.loft.unread_mail, 2);
  for (const type of ["news.read", "mail.read"]) {
    const { entries } = await ask(odette, type);
    assert.deepEqual(
      entries.map(({ event }) => event.text ?? event.coins),
      [400, "Please <stop>."],
    );
  }
  admin(daemon, "tell", "Odette", "Thank you.");
  await odette.play("mail.read");
  assert.equal(odette.events("letter")[0].text, "Thank you.");
  assertSound(daemon.database);
});
