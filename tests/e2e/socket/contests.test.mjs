// Races and shows, from the entry to the leaderboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { admin, assertSound } from "../support/admin.mjs";
import { eventually } from "../support/timeouts.mjs";
import { newTown, RACE, SHOW, statsBecome } from "../support/town.mjs";

const CLUB = { contest: "club", bird: "1" };
/** Eight deviations above the Club's rivals. */
const CHAMPION = statsBecome(1, 100);
const FIRST_WIN = { entry_fee: -5, prize: 40, goal: 50 };

const watch = async (tab, heat = "1") => (await tab.play("contest.watch", { heat })).result;

function untilPhase({ daemon }, phase) {
  const others = `SELECT 1 FROM heats WHERE phase <> '${phase}'`;
  return eventually(`every heat to be ${phase}`, () => daemon.sql(others).length === 0);
}

test("up to nine keepers share a heat of 12, with one bird a loft and the same weather", async (t) => {
  const town = await newTown(t, 10, "UPDATE lofts SET goals = 'club_win' WHERE player_id = 1;");
  const tabs = await town.connect();
  const heats = [];
  for (const tab of tabs) {
    const [bird] = tab.birds();
    heats.push((await tab.play("contest.enter", { ...CLUB, bird })).patch.birds[bird].heat);
  }
  assert.deepEqual(heats, [...Array(9).fill("1"), "2"]);

  const [odette, piet] = tabs;
  assert.equal(await odette.refusal("contest.enter", { ...CLUB, bird: "2" }), "already_entered");
  assert.equal(await odette.refusal("contest.enter", { contest: "show", bird: "1" }), "racing");
  assert.equal(await odette.refusal("flock.release", { birds: ["1"] }), "racing");
  const regional = { contest: "regional", bird: "8" };
  assert.equal(await piet.refusal("contest.enter", regional), "division_closed");
  await odette.play("contest.enter", { ...regional, bird: "2" });

  await town.skipTo(RACE.ends);
  await untilPhase(town, "settled");
  const tab = await town.players[0].connect();
  const [full, single, higher] = [await watch(tab), await watch(tab, "2"), await watch(tab, "3")];
  const computers = ({ runners }) => [runners.length, runners.filter((r) => r.computer).length];
  assert.deepEqual([...computers(full), ...computers(single)], [12, 3, 12, 11]);
  assert.deepEqual(single.course, full.course);
  assert.deepEqual(higher.course.weather, full.course.weather);

  const byVelocity = full.runners.sort((a, b) => b.velocity - a.velocity);
  for (const [index, { place, prize, velocity, distance_m, seconds }] of byVelocity.entries()) {
    assert.deepEqual([place, prize], [index + 1, [40, 20, 10][index] ?? 0]);
    assert.ok(Math.abs(velocity - distance_m / (seconds / 60)) < 0.0001);
  }
  assertSound(town.daemon.database);
});

test("entering and withdrawing adds at most ten rows to a day's ledger", async (t) => {
  const town = await newTown(t, 1);
  const [tab] = await town.connect();
  for (let round = 0; round < 40; round++) {
    await tab.play("contest.enter", { contest: round % 2 ? "club" : "show", bird: "1" });
    await tab.play("contest.withdraw", { bird: "1" });
  }
  await tab.play("contest.enter", CLUB);
  const rows = town.daemon.sql(`SELECT count(*) AS count FROM ledger WHERE reason GLOB 'entry_*'
                                GROUP BY day`);
  assert.equal(Math.max(...rows.map(({ count }) => count)), 10);
  assert.deepEqual(town.ledgerOf("Odette"), { entry_fee: -305, entry_refund: 300 });
  assertSound(town.daemon.database);
});

test("a seat that is given up is filled again before a heat is added", async (t) => {
  const town = await newTown(t, 10);
  const tabs = await town.connect();
  for (let round = 0; round < 3; round++) {
    for (const tab of tabs) {
      await tab.play("contest.enter", { ...CLUB, bird: tab.birds()[0] });
    }
    for (const tab of tabs) {
      await tab.play("contest.withdraw", { bird: tab.birds()[0] });
    }
  }
  assert.deepEqual(town.daemon.sql("SELECT id FROM heats"), [{ id: 1 }, { id: 2 }]);
});

test("a heat of twelve keepers, as format 1 seated them, takes no more and settles", async (t) => {
  const town = await newTown(t, 13);
  const enter = (tab) => tab.play("contest.enter", { ...CLUB, bird: tab.birds()[0] });
  for (const tab of (await town.connect()).slice(0, 12)) {
    await enter(tab);
  }
  await town.skipTo(
    0,
    `UPDATE runners SET heat = 1, slot = slot + 9 WHERE heat = 2;
     UPDATE birds SET heat = 1 WHERE heat = 2;
     DELETE FROM heats WHERE id = 2;`,
  );
  await enter(await town.players[12].connect());

  await town.skipTo(RACE.ends);
  await untilPhase(town, "settled");
  const fields = `SELECT sum(NOT computer) AS keepers, count(DISTINCT place) AS places
                  FROM admin_results GROUP BY heat`;
  assert.deepEqual(town.daemon.sql(fields), [
    { keepers: 12, places: 12 },
    { keepers: 1, places: 12 },
  ]);
  const prizes = `SELECT amount FROM ledger WHERE reason = 'prize' AND player_id <= 12
                  ORDER BY amount`;
  assert.deepEqual(town.daemon.sql(prizes), [{ amount: 10 }, { amount: 20 }, { amount: 40 }]);
  assertSound(town.daemon.database);
});

test("a race is shown live to those who watch, and no result comes early", async (t) => {
  const town = await newTown(t, 2, CHAMPION);
  await (await town.players[0].connect()).play("contest.enter", CLUB);
  await town.skipTo(RACE.starts);
  await untilPhase(town, "running");
  const [odette, piet] = await town.connect();
  const early = [await watch(piet), (await odette.play("contest.entries")).result, odette.state];
  assert.equal(early[0].runners.length, 12);
  assert.doesNotMatch(JSON.stringify(early), /"(place|prize|score|velocity|seconds|merit)"/);
  assert.deepEqual(town.daemon.sql("SELECT 1 FROM admin_results WHERE place OR score"), []);
  assert.equal(await odette.refusal("contest.withdraw", { bird: "1" }), "started");

  const frame = await piet.next((message) => message.frame);
  assert.ok(frame.runners.every(({ progress, velocity }) => progress < 1 && !velocity));
  await odette.settle();
  assert.ok(odette.messages.every(({ type }) => type !== "broadcast"));
});

test("a race settles with its keeper away, once only, through a kill at each phase", async (t) => {
  const town = await newTown(t, 1, CHAMPION);
  const { daemon, players } = town;
  await (await players[0].connect()).play("contest.enter", CLUB);
  const scores = () => daemon.sql("SELECT slot, score, place FROM runners ORDER BY slot");
  let rolled;
  for (const [realmMs, phase] of [
    [RACE.starts - 100_000, "open"],
    [RACE.starts, "running"],
    [RACE.starts + 1000, "running"],
    [RACE.ends, "settled"],
    [RACE.ends + 1000, "settled"],
  ]) {
    await daemon.kill();
    await town.skipTo(realmMs);
    await untilPhase(town, phase);
    rolled ??= phase === "running" ? scores() : undefined;
  }
  assert.deepEqual(scores(), rolled);
  assert.deepEqual(town.ledgerOf("Odette"), FIRST_WIN);

  const tab = await players[0].connect();
  const { status, condition, races, race_wins } = tab.state.birds[1];
  assert.deepEqual([status, condition, races, race_wins], ["home", 75, 1, 1]);
  assert.equal(tab.state.loft.unread_mail, 1);
  const [{ event }] = (await tab.play("mail.read")).result.entries;
  assert.deepEqual([event.kind, event.contest, event.place], ["placed", "club", 1]);
  assert.deepEqual((await tab.play("mail.mark_read")).patch, { loft: { unread_mail: 0 } });

  const preview = async (contest) => (await tab.play("contest.preview", { contest })).result;
  assert.equal((await preview("regional")).refusal, undefined);
  assert.equal((await preview("club")).record.keeper, "Odette");
  const [news] = (await tab.play("chat.listen", { on: true })).result.lines;
  assert.match(`${news.kind}: ${news.keeper} ${news.text}`, /^news: Odette set a Club record/);
  const best = tab.state.birds[1].best_velocity;
  assert.ok(news.text.includes(` ${best.toLocaleString("en")} metres`), news.text);
  assert.equal(best, Math.floor((await preview("club")).record.velocity));
  assertSound(daemon.database);
});

test("heats that are overdue at start-up settle, and score in their own season", async (t) => {
  const town = await newTown(t, 1, CHAMPION);
  let tab = await town.players[0].connect();
  await tab.play("contest.enter", CLUB);
  await tab.play("contest.enter", { contest: "show", bird: "5" });
  await town.daemon.kill();
  await town.skipTo(8 * 86_400_000);
  await untilPhase(town, "settled");

  tab = await town.players[0].connect();
  assert.deepEqual([tab.state.birds[1].races, tab.state.birds[5].shows], [1, 1]);
  const board = async (fields) => (await tab.play("leaderboard.read", fields)).result;
  assert.deepEqual((await board({ board: "racing" })).rows, []);
  assert.equal((await board({ board: "racing", season: 1 })).own.wins, 1);
  assert.equal((await board({ board: "showing", season: 1 })).lofts, 1);
  const standings = "SELECT player, wins FROM admin_standings WHERE board = 'racing'";
  assert.deepEqual(town.daemon.sql(standings), [{ player: "Odette", wins: 1 }]);
});

test("a show gives its marks pen by pen, and the best bird a rosette", async (t) => {
  const town = await newTown(
    t,
    1,
    "UPDATE birds SET show_quality = 100, type = 80, condition = 80;",
  );
  let tab = await town.players[0].connect();
  const { result } = await tab.play("contest.preview", { contest: "show" });
  assert.deepEqual([result.fee, result.prizes, result.standard.length], [10, [80, 40, 20], 3]);
  const { merit, traits_met } = result.birds[4];
  assert.equal(merit, 25 + 20 + 16 + 10 * traits_met.length);
  await tab.play("contest.enter", { contest: "show", bird: "4" });

  await town.skipTo(SHOW.starts, "UPDATE runners SET merit = 120;");
  await untilPhase(town, "running");
  tab = await town.players[0].connect();
  assert.equal((await watch(tab)).runners[0].marks, undefined);

  await town.skipTo(SHOW.ends);
  await untilPhase(town, "settled");
  tab = await town.players[0].connect();
  const { runners } = await watch(tab);
  for (const { marks } of runners) {
    const sum = marks.quality + marks.type + marks.condition + marks.traits + marks.judge;
    assert.ok(Math.abs(sum - marks.total) < 0.11);
    assert.ok(marks.traits_met.every((trait) => result.standard.includes(trait)));
  }
  assert.deepEqual([runners[0].marks.quality, runners[0].marks.type], [25, 20]);
  assert.deepEqual([tab.state.loft.first_rosettes, tab.state.birds[4].rosettes], [1, 1]);
  assert.deepEqual(town.ledgerOf("Odette"), { entry_fee: -10, prize: 80, goal: 50 });
});

test("a heat runs on though its keepers withdraw or are deleted", async (t) => {
  const town = await newTown(t, 3);
  const [odette, piet, rosa] = await town.connect();
  await odette.play("contest.enter", { contest: "show", bird: "1" });
  await odette.play("contest.withdraw", { bird: "1" });
  await piet.play("contest.enter", { ...CLUB, bird: "7" });
  await rosa.play("contest.enter", { ...CLUB, bird: "13" });
  await watch(odette, "2");
  admin(town.daemon, "delete", "Piet");
  await odette.settle();
  const keepers = odette.broadcasts("heat")[0].runners.map((runner) => runner.keeper);
  assert.deepEqual(keepers, ["Rosa"]);

  await town.skipTo(RACE.starts);
  await watch(await town.players[0].connect(), "2");
  admin(town.daemon, "delete", "Rosa");
  await town.skipTo(RACE.ends);
  await untilPhase(town, "settled");
  const tab = await town.players[0].connect();
  assert.equal((await watch(tab, "1")).runners.length, 12);
  const left = (await watch(tab, "2")).runners.filter((runner) => !runner.computer);
  assert.deepEqual(
    left.map(({ bird, keeper }) => [bird, keeper]),
    [["13", "a former keeper"]],
  );
  assert.deepEqual(town.ledgerOf("Odette"), { entry_fee: -10, entry_refund: 10 });
  assertSound(town.daemon.database);
});

test("entries come in pages and by board, and an old one that is still to run is found", async (t) => {
  const town = await newTown(t, 1);
  await (await town.connect())[0].play("contest.enter", CLUB);
  await town.skipTo(
    0,
    `INSERT INTO heats (id, contest, phase, starts_ms, due_ms)
       SELECT value, iif(value = 2, 'show', 'club'), 'settled', 0, 0 FROM generate_series(2, 45);
     CREATE TEMP TABLE copies AS SELECT runners.*, value FROM runners, generate_series(2, 45);
     UPDATE copies SET heat = value, place = 5, seconds = 1, score = 70;
     ALTER TABLE copies DROP COLUMN value;
     INSERT INTO runners SELECT * FROM copies;`,
  );
  const [tab] = await town.connect();
  async function page(fields) {
    const { heats, more } = (await tab.play("contest.entries", fields)).result;
    return [heats[0].heat, heats.length, more];
  }
  assert.deepEqual(await page({ board: "racing" }), ["45", 20, true]);
  assert.deepEqual(await page({ board: "racing", before: "26" }), ["25", 20, true]);
  assert.deepEqual(await page({ board: "racing", before: "6" }), ["5", 4, false]);
  assert.deepEqual(await page({ board: "showing" }), ["2", 1, false]);
  assert.deepEqual(await page({ unsettled: true }), ["1", 1, false]);
});

test("three starts are forecast, and a bird can wait for any one of them", async (t) => {
  const town = await newTown(t, 1);
  let tab = await town.players[0].connect();
  const preview = async () => (await tab.play("contest.preview", { contest: "club" })).result;
  const { forecast, course, birds } = await preview();
  assert.deepEqual(
    forecast.map(({ starts_ms }) => starts_ms),
    [600_000, 1_200_000, 1_800_000],
  );
  assert.deepEqual([forecast[0].course, forecast[0].forms[1]], [course, birds[1].merit]);

  const entry = (bird, starts_ms, contest = "club") => ({ contest, bird, starts_ms });
  for (const [code, fields] of [
    ["started", entry("1", 0)],
    ["no_such_start", entry("1", 600_001)],
    ["no_such_start", entry("1", 2_400_000)],
    ["no_such_start", entry("1", SHOW.starts + 1_200_000, "show")],
  ]) {
    assert.equal(await tab.refusal("contest.enter", fields), code);
  }
  await tab.play("contest.enter", entry("1", 1_800_000));
  assert.equal(await tab.refusal("contest.enter", entry("2", 600_000)), "already_entered");
  const waiting = await preview();
  assert.deepEqual([waiting.entered, waiting.forecast[2].entered], [undefined, "1"]);

  await town.skipTo(1_890_000);
  await untilPhase(town, "settled");
  tab = await town.players[0].connect();
  assert.deepEqual((await watch(tab)).course, forecast[2].course);
  assert.deepEqual(town.daemon.sql("SELECT round(merit, 1) AS form FROM runners WHERE bird = 1"), [
    { form: forecast[2].forms[1] },
  ]);
});
