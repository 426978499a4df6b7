import assert from "node:assert/strict";
import { test } from "node:test";
import { latestToss } from "../../client-web/src/ui/pages/toss/latest";
import { luringInWords } from "../../client-web/src/ui/shell/away/luring";
import { wantsInWords } from "../../client-web/src/ui/text/pet-wants";

test("the report claims luring only for the days that had it, and advises it only with a Trap", () => {
  assert.match(luringInWords({ days: 3, lured_days: 3 }, true), /^The birds that flew .* luring/);
  assert.match(luringInWords({ days: 5, lured_days: 2 }, true), /on 2 of those 5 days/);
  assert.match(luringInWords({ days: 2 }, true), /send some birds out/);
  assert.match(luringInWords({ days: 2, flock_size: 4 }, false), /^Strays come only .* Trap/);
});

test("the report gives a pet's mood and all that it lacks", () => {
  const macaw = { mood: "glum", wants: ["food", "water", "cleaning", "finery"] };
  assert.match(
    wantsInWords(macaw),
    /^looks glum\. It is hungry, wants fresh water,? and wants a clean/,
  );
  assert.match(
    wantsInWords({ ...macaw, distress: "starving" }),
    /It is starving, wants fresh water/,
  );
  assert.equal(wantsInWords({ mood: "happy", wants: ["finery"] }), undefined);
});

test("a toss that a catch-up finished is kept apart from the next, on the same day", () => {
  const entry = (away, kind, bird) => ({ away, event: { kind, bird, day: 5, site: "mill" } });
  const birdsOf = (entries) => latestToss(entries).map(({ bird }) => bird);
  const finished = [entry(true, "toss_return", "1"), entry(true, "lost", "2"), entry(true, "away")];
  assert.deepEqual(birdsOf(finished), ["1", "2"]);
  assert.deepEqual(birdsOf([...finished, entry(false, "toss_return", "3")]), ["3"]);
});
