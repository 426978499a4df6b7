import assert from "node:assert/strict";
import { test } from "node:test";
import { catalog } from "../../client-web/src/state/game";
import * as wording from "../../client-web/src/ui/text/wording";

catalog.value = { month_days: 30, year_days: 360 };

test("coins and counts are grouped, and agree with their nouns", () => {
  assert.equal(wording.gold(15_000), "15,000\u00a0G");
  assert.equal(wording.counted(1, "bird"), "1 bird");
  assert.equal(wording.counted(1200, "perch", "perches"), "1,200 perches");
});

test("places take their endings, the teens too", () => {
  const places = [1, 2, 3, 4, 11, 12, 13, 21, 102].map(wording.ordinal);
  assert.equal(places.join(" "), "1st 2nd 3rd 4th 11th 12th 13th 21st 102nd");
});

test("chances are rounded to two figures", () => {
  assert.equal(wording.percent(0.12345), "12%");
  assert.equal(wording.percent(0.00456), "0.46%");
  assert.equal(wording.oneIn(1 / 1234), "1 in 1,200");
});

test("a span of time is rounder the longer it is, and never below nothing", () => {
  const spans = [-3, 59.2, 245, 12_000, 5 * 86_400].map(wording.timeSpan);
  assert.deepEqual(spans, ["0:00", "1:00", "4:05", "3h\u00a020m", "5 real days"]);
  assert.equal(wording.hoursMinutesAndSeconds(3599.5), "1:00:00");
  assert.equal(wording.timeOfDay(390), "06:30");
});

test("the calendar counts from the first day of the first year", () => {
  assert.deepEqual(wording.calendarDate(1), { day: 1, month: 1, year: 1 });
  assert.deepEqual(wording.calendarDate(360), { day: 30, month: 12, year: 1 });
  assert.deepEqual(wording.calendarDate(361), { day: 1, month: 1, year: 2 });
  assert.deepEqual([59, 60, 720].map(wording.age), ["59 days", "2 months", "2 years"]);
});

test("a few birds are named, each kept from reordering the rest, and more are counted", () => {
  assert.equal(wording.nameList(["Pip", "نور"]), "\u2068Pip\u2069 and \u2068نور\u2069");
  assert.equal(wording.nameList(["A", "B", "C", "D", "E"]), "5 birds");
});
