// One example of each command for drawn birds, played in this order. Odette holds Piet's hen, as
// bird 13, and his cock waits, as 14. Piet holds her cock, as 15. Both are on a street.

import assert from "node:assert/strict";
import { drawnBy } from "../support/rings.mjs";
import { readStreet } from "../support/street.mjs";

export const RING_STAGING = drawnBy(1, 8, "caught") + drawnBy(1, 7) + drawnBy(2, 1, "caught");

export const RING_EXAMPLES = {
  async "drawn.read"(send) {
    const { drawn } = (await send()).result;
    assert.deepEqual(
      drawn.map(({ id, stage, real_bird, keeper }) => [id, stage, real_bird, keeper]),
      [
        ["14", "waiting", "7", "Piet"],
        ["13", "caught", "8", "Piet"],
      ],
    );
  },
  async "drawn.begin"(send, { odette }) {
    const { loft, attempt } = (await send({ bird: "14" })).patch;
    assert.deepEqual([loft.drawn_bird, attempt.bird, attempt.drawn], [null, "14", true]);
    assert.equal(await odette.refusal("trap.practise"), "attempt_under_way");
  },
  async "drawn.preview"(send) {
    const { price, exact, potentials, type } = (await send({ bird: "13", mate: "1" })).result;
    assert.deepEqual([price, exact, potentials, type], [20, false, undefined, undefined]);
  },
  async "drawn.pair"(send, { odette }) {
    const dearer = { bird: "13", mate: "1", price: 21 };
    assert.equal(await odette.refusal("drawn.pair", dearer), "price_changed");
    const { cock, hen, drawn_hen } = (await send({ bird: "13", mate: "1", price: 20 })).patch
      .nests[1];
    assert.deepEqual([cock, hen, drawn_hen], ["1", "8", true]);
    assert.equal(await odette.refusal("drawn.send_home", { bird: "13" }), "no_drawn_bird");
  },
  async "drawn.send_home"(_, { odette, piet }) {
    await piet.play("drawn.send_home", { bird: "15" });
    const { roofs, own_roof } = await readStreet(piet);
    assert.equal(roofs[own_roof].points, 1);
    const [{ event }] = (await odette.play("mail.read")).result.entries;
    assert.deepEqual([event.kind, event.bird, event.keeper], ["kit_bird_sent", "1", "Piet"]);
    assert.equal(await piet.refusal("drawn.send_home", { bird: "15" }), "no_drawn_bird");
  },
  async "rings.read"(send) {
    const [ring, ...rest] = (await send({ keeper: "2" })).result.rings;
    assert.deepEqual([ring.stage, ring.keeper, rest], ["sent_home", "Odette", []]);
  },
};
