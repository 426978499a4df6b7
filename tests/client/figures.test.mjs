// Figures that stand side by side, or add up to another, agree.

import assert from "node:assert/strict";
import { test } from "node:test";
import { catalog } from "../../client-web/src/state/game";
import { traitsMetAndMissed } from "../../client-web/src/ui/pages/contests/show-traits";
import { budgetRows } from "../../client-web/src/ui/pages/pets/lab/budget";
import { bloodInWords } from "../../client-web/src/ui/shared/bird-widgets/blood";
import { measureLine } from "../../client-web/src/ui/shared/chat/line-length";
import { velocityAmong, velocityFigure } from "../../client-web/src/ui/text/contests";
import { apportioned, listedInPart } from "../../client-web/src/ui/text/wording";
import { LINE_LENGTHS } from "../e2e/support/line-lengths.mjs";

catalog.value = { breeds: Object.fromEntries([..."ABCD"].map((name) => [name, { name }])) };

test("rounded parts add up to their total", () => {
  assert.deepEqual(apportioned([1, 1, 1], 100), [34, 33, 33]);
  assert.deepEqual(apportioned([1.4, 1.45, 1.15], 4), [1, 2, 1]);
});

test("a blood line adds up to 100%", () => {
  assert.equal(
    bloodInWords({ A: 0.25, B: 0.15, C: 0.125, D: 0.125 }),
    "A 25%, B 15%, C 12.5%, D 12.5%, other breeds 35%",
  );
  assert.equal(bloodInWords({ A: 0.75, B: 0.125, C: 0.125 }), "A 75%, B 12.5%, C 12.5%");
  assert.match(bloodInWords({ A: 0.96875, B: 0.03125 }), /^A 96.88%, B 3.12%|A 96.87%, B 3.13%$/);
  assert.equal(bloodInWords(undefined), "");
});

test("a velocity is never rounded up, and has decimals only to break a tie", () => {
  assert.equal(velocityFigure(1349.96), "1,349");
  assert.equal(velocityAmong(1349.96, [1350.1]), "1,349");
  assert.equal(velocityAmong(1349.96, [1349.2]), "1,349.9");
});

test("the Lab keeps a slider's minutes apart from the pet's own, and its rows add up", () => {
  const budget = {
    activities: { sleep: 98.45, flying: 114.7 },
    routine: { flying: 27.3 },
    walking: 0,
    cold: 10.05,
    spent: 223.2,
  };
  assert.deepEqual(
    budgetRows("macaw", budget).map(({ label, kj }) => `${label} ${kj}`),
    ["Sleep 99", "Flight a day 27", "Own flying 87", "Keeping warm 10"],
  );
});

test("the chat's counter counts as the server does, bytes too", () => {
  const limits = { length_max: 200, bytes_max: 1024 };
  for (const [word, length] of Object.entries(LINE_LENGTHS)) {
    assert.equal(measureLine(` ${word} `, limits).length, length, word);
  }
  assert.deepEqual(measureLine("a".repeat(201), limits), { length: 201, most: 200 });
  assert.deepEqual(measureLine("की".repeat(171), limits), { length: 171, most: 170 });
});

test("a list that is cut short says how many it leaves out", () => {
  const names = (count) => listedInPart([..."ABCDEFG".slice(0, count)]);
  assert.equal(names(5), "A, B, C, D and E");
  assert.equal(names(7), "A, B, C, D and 3 others");
});

test("a show says which traits were met and which were missed", () => {
  const standard = ["dilute", "check", "crest"];
  assert.equal(traitsMetAndMissed(standard, ["dilute"]), "Met dilute. Missed chequer and crest.");
  assert.equal(traitsMetAndMissed(standard, []), "Missed dilute, chequer and crest.");
});
