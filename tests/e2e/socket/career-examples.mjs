// One example of each command of a fancier's career, played in this order on one new loft that has
// the Trap and 1,000 coins.

import assert from "node:assert/strict";
import { HOMERS } from "../support/career.mjs";

export const CAREER_EXAMPLES = {
  async "bird.lock"(send, tab) {
    const { patch } = await send({ birds: ["5", "6"], locked: true });
    assert.deepEqual(patch, { birds: { 5: { locked: true }, 6: { locked: true } } });
    assert.equal(await tab.refusal("dealer.sell", { birds: ["4", "5"] }), "locked");
  },
  async "nest.preview"(send) {
    const { result } = await send(HOMERS);
    assert.deepEqual(
      [result.price, result.inbreeding, result.blood, result.exact, result.refusal],
      [20, 0, { racing_homer: 1 }, false, undefined],
    );
    const cross = (await send({ cock: "3", hen: "4" })).result;
    assert.deepEqual(
      [cross.cross, cross.breed, cross.blood],
      [true, "flying_tippler", { flying_tippler: 0.5, english_fantail: 0.5 }],
    );
  },
  async "nest.pair"(send) {
    const days = { hatches_on_day: 7, fledges_on_day: 19 };
    assert.deepEqual((await send(HOMERS)).patch, {
      loft: { coins: 980, perches_taken: 8, goals: ["first_pairing"] },
      birds: { 1: { status: "nesting" }, 2: { status: "nesting" } },
      nests: { 1: { ...HOMERS, first_chick: "7", second_chick: "8", ...days } },
    });
  },
  async "bird.pedigree"(send, tab) {
    const { birds, chicks } = (await send({ bird: "1" })).result;
    assert.deepEqual([Object.keys(birds), chicks], [["1"], []]);
    assert.deepEqual([birds[1].ring, birds[1].keeper], [tab.state.birds[1].ring, "Guest-1"]);
  },
  async "toss.preview"(send) {
    const { gain_least, gain_most, birds } = (await send({ site: "abbey" })).result;
    assert.deepEqual([gain_least, gain_most], [2, 3]);
    assert.deepEqual([birds[1].refusal.code, birds[5].refusal.code], ["nesting", "not_bonded"]);
    assert.ok(birds[4].risk > birds[3].risk, "a Fantail is a worse homer than a Tippler");
  },
  async "toss.release"(send) {
    const { toss, ...rest } = (await send({ site: "lighthouse", birds: ["3"] })).patch;
    assert.deepEqual(rest, { loft: { tossed_today: true }, birds: { 3: { status: "tossed" } } });
    assert.ok(toss.site === "lighthouse" && toss.due_ms > toss.left_ms);
  },
  async "studbook.read"(send, tab) {
    const { breeds_owned, breeds_caught, retired } = (await send()).result;
    const kept = Object.values(tab.state.birds).map((bird) => bird.breed);
    assert.deepEqual([new Set(breeds_owned), breeds_caught, retired], [new Set(kept), [], {}]);
  },
  async "register.read"(send) {
    const { breeds, entries } = (await send()).result;
    assert.deepEqual([entries, breeds.frillback], [[], { claimed: 0, own: 0, at_hand: [] }]);
    assert.ok(breeds.racing_homer.at_hand.length > 0);
  },
  async "strain.name"(send) {
    assert.deepEqual((await send({ name: " Moonrise " })).patch, { loft: { strain: "Moonrise" } });
    assert.deepEqual((await send()).patch, { loft: { strain: null } });
  },
  async "note.write"(send, tab) {
    assert.equal((await send({ bird: "1", text: "Pair with a red hen" })).patch, undefined);
    assert.equal(await tab.refusal("note.write", { bird: "7", text: "An egg" }), "no_such_bird");
    assert.equal(await tab.refusal("note.write", { bird: "1", text: "x".repeat(201) }), "bad_name");
  },
  async "note.read"(send) {
    assert.equal((await send({ bird: "1" })).result.text, "Pair with a red hen");
    assert.deepEqual((await send({ bird: "2" })).result, { bird: "2" });
  },
  async "loft.decorate"(send, tab) {
    await tab.play("shop.buy", { item: "decoration", decoration: "bunting" });
    assert.deepEqual(tab.state.loft.on_show, ["bunting"]);
    const { patch } = await send({ decoration: "bunting", on: false });
    assert.deepEqual(patch, { loft: { on_show: [] } });
  },
};
