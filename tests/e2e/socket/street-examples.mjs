// One example of each command of the street, played in this order. Odette and Piet have a street,
// which has flown one round, and Rosa and Sami have none.

import assert from "node:assert/strict";
import { readStreet, roundDueMs } from "../support/street.mjs";

export const STREET_EXAMPLES = {
  async "street.join"(_, { rosa }) {
    await rosa.play("street.join");
    const { street, own_roof, kit } = await readStreet(rosa);
    assert.deepEqual([street.id, own_roof, kit.birds], ["1", 2, []]);
  },
  async "street.invite"(send) {
    assert.match((await send()).result.invitation, /^1-1-[0-9a-f]{24}$/);
  },
  async "street.found"(_, { sami }) {
    await sami.play("street.found");
    const { street, roofs } = await readStreet(sami);
    assert.deepEqual([street.id, roofs.filter(({ computer }) => computer).length], ["2", 7]);
  },
  async "street.set_kit"(send) {
    const { patch } = await send({ birds: ["1", "2", "3"], calls: ["cut", "cut", "drop"] });
    assert.deepEqual(patch, { birds: { 4: { in_kit: null } } });
  },
  async "street.read"(send) {
    const { roofs, kit, mixes, next, latest } = (await send()).result;
    assert.deepEqual([roofs.length, mixes.length, latest.length], [8, 1, 4]);
    assert.deepEqual([kit.calls, next.at_ms], [["cut", "cut", "drop"], roundDueMs(2)]);
  },
  async "mix.read"(send) {
    const { sides, own_side, passes } = (await send({ mix: "1" })).result;
    assert.deepEqual([sides[own_side].name, sides[own_side].kit.length], ["Odette", 4]);
    assert.equal(passes.length, 3);
  },
  async "street.leave"(send, { odette }) {
    await send();
    const { roofs, mixes, refusal } = await readStreet(odette);
    assert.deepEqual([roofs, mixes.length, refusal.code], [[], 1, "left_this_week"]);
  },
};
