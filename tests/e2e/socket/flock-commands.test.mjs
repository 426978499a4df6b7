import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { scratchFolder, startDaemon } from "../support/daemon.mjs";
import { newTab } from "../support/player.mjs";
import { assertFails, outputOf } from "../support/program.mjs";
import { assertValid } from "../support/protocol.mjs";

const BIRDS = [
  { breed: "satinette", speed: 32, navigation: 24 },
  { breed: "racing_homer", speed: 90, navigation: 90, power: 75 },
  { breed: "flying_tippler", stamina: 70, condition: 50 },
];
const FLOCK = JSON.stringify({ birds: BIRDS }, null, 2);

const oddsOf = (input) => JSON.parse(outputOf(["odds", "-"], { input }));
const simulate = (days, seed) =>
  JSON.parse(outputOf(["simulate", "--days", days, "--seed", seed, "-"], { input: FLOCK }));
const sum = (counts) => Object.values(counts).reduce((total, count) => total + count);

function assertNear(actual, expected, tolerance = 1e-9) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not near ${expected}`);
}

test("odds prints a flock's chances, from a file or standard input", (t) => {
  const odds = oddsOf(FLOCK);
  assertValid("Odds", odds);
  assertNear(odds.hawk.birds[0].weight, 2.16);
  assertNear(odds.hawk.birds[1].weight, 0.2);
  assertNear(odds.hawk.visit_chance, 1 / 60);
  assertNear(odds.stray.chance, 0.14 * (1 + odds.lure / 8) * 1.25);
  assertNear(sum(odds.stray.rarity), 1);
  assert.deepEqual([odds.training_chance, odds.hawk.escort], [0.4, true]);

  const file = path.join(scratchFolder(t), "my flock.json");
  writeFileSync(file, FLOCK);
  assert.deepEqual(JSON.parse(outputOf(["odds", file])), odds);
});

test("odds prints what the picker shows for the same birds", async (t) => {
  const tab = await newTab(await startDaemon(t));
  await tab.play("shop.buy", { item: "trap" });
  const { result } = await tab.play("flock.preview", { birds: tab.tameBirds });
  const fields = ["breed", "speed", "stamina", "navigation", "power", "condition", "show_quality"];
  const birds = tab.tameBirds.map((id) => tab.state.birds[id]);
  assert.deepEqual(oddsOf(JSON.stringify({ birds }, ["birds", ...fields])), result);
});

test("a flock may have a BOM, CRLF, any letter case and a breed's full name", () => {
  const expected = oddsOf(FLOCK);
  for (const text of [
    `\ufeff${FLOCK}`,
    `${FLOCK}\n`.replaceAll("\n", "\r\n"),
    FLOCK.toUpperCase(),
    FLOCK.replace("racing_homer", "Racing Homer"),
    FLOCK.replace("32", "32.0"),
  ]) {
    assert.deepEqual(oddsOf(text), expected);
  }
});

test("a bad flock is refused with its cause, by odds and by simulate", (t) => {
  const withSecond = (bird) => JSON.stringify({ birds: [BIRDS[0], bird] });
  for (const [input, cause] of [
    ["", /The text is empty/],
    [FLOCK.replace("32", "32,"), /not valid JSON: see line 5/],
    [Buffer.from(`\ufeff${FLOCK}`, "utf16le"), /UTF-8/],
    ['{"birds": []}', /empty/],
    [JSON.stringify(BIRDS), /one object/],
    [withSecond({ breed: "dodo" }), /Bird 2: There is no breed "dodo"/],
    [withSecond({ speed: 5 }), /Bird 2: It needs a "breed"/],
    [withSecond({ breed: "helmet", sped: 5 }), /Bird 2: There is no field "sped"/],
    [withSecond({ breed: "helmet", speed: 101 }), /Bird 2: .*"speed" .* 0 to 100/],
    [withSecond({ breed: "helmet", speed: "50" }), /without quotes/],
    [JSON.stringify({ birds: Array(51).fill(BIRDS[0]) }), /51 birds.* at most 50/],
    [FLOCK.padEnd(2 ** 20 + 1), /1 MiB/],
  ]) {
    assertFails(["odds", "-"], cause, { input });
    assertFails(["simulate", "-"], cause, { input });
  }
  assertFails(["odds"], /needs a FILE/);
  assertFails(
    ["odds", path.join(scratchFolder(t), "gone.json")],
    /gone.json: It cannot be read: No such file/,
  );
  assertFails(["simulate", "--days=0", "-"], /--days needs a whole number/);
});

test("simulate gives the same counts for a seed, and others for another", () => {
  assert.deepEqual(simulate("2000", "7"), simulate("2000", "7"));
  assert.notDeepEqual(simulate("2000", "7"), simulate("2000", "8"));
});

test("simulate's counts add up, and bear out the odds", () => {
  const { days, training, hawk, strays } = simulate("30000", "1");
  assert.deepEqual([days, training.rolls], [30_000, 30_000 * 8 * 2 * BIRDS.length]);
  assert.equal(sum(hawk.picked), hawk.visits);
  assert.ok(hawk.killed.every((killed, bird) => killed <= hawk.picked[bird]));
  assert.deepEqual([sum(strays.rarity), sum(strays.class)], [strays.arrived, strays.arrived]);

  const odds = oddsOf(FLOCK);
  assertNear(training.gains / training.rolls, odds.training_chance, 0.003);
  assertNear(hawk.visits / days, odds.hawk.visit_chance, 0.003);
  assertNear(strays.arrived / days, odds.stray.chance, 0.012);
  assertNear(strays.young / strays.arrived, odds.stray.young_share, 0.03);
});
