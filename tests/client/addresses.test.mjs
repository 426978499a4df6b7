import assert from "node:assert/strict";
import { test } from "node:test";
import { formatAddress, parseAddress } from "../../client-web/src/ui/route/address";
import { SITE_MAP } from "../../client-web/src/ui/route/map";

function tidied(hash) {
  const { address, query } = parseAddress(hash);
  return formatAddress(address, Object.fromEntries(query));
}

test("every part of every page has an address that leads to it", () => {
  for (const [page, { parts }] of Object.entries(SITE_MAP)) {
    for (const part of Object.keys(parts)) {
      const { address } = parseAddress(formatAddress({ page, part }));
      assert.deepEqual([address.page, address.part], [page, part]);
    }
  }
});

test("a mistyped visit is to nobody, and only one with no keeper is to oneself", () => {
  assert.equal(tidied("#/visit/abc"), "#/visit/nobody");
  assert.equal(tidied("#/visit/"), "#/visit");
  assert.equal(tidied("#/visit/bird/3"), "#/visit/bird/3");
});

test("the manual's addresses are written as they are read", () => {
  for (const hash of [
    "#/town/mail",
    "#/visit/7",
    "#/loft/nests/bird/12",
    "#/market/bird/9/hire",
    "#/races/heat/3",
    "#/loft/trap",
    "#/garden/lab/ball",
    "#/studbook/plate/helmet",
    "#/loft/bird/12/pedigree/4",
    "#/market/own/offer/12/stud",
    "#/journal?turned=250-200",
    "#/market/stud?breed=helmet&sort=best",
  ]) {
    assert.equal(tidied(hash), hash);
  }
});

test("what makes no sense in an address is passed over", () => {
  for (const [typed, meant] of [
    ["", "#/loft"],
    ["#/nowhere", "#/loft"],
    ["#/constructor/toString", "#/loft"],
    ["#/TOWN/Mail/", "#/town/mail"],
    ["#/loft/bird/012", "#/loft"],
    ["#/loft/bird/12/hire", "#/loft/bird/12"],
    ["#/shop/heat/3/trap", "#/shop"],
    ["#/garden/lab/swing", "#/garden/lab/day"],
    ["#/toss?site=abbey&breed=helmet", "#/toss?site=abbey"],
  ]) {
    assert.equal(tidied(typed), meant);
  }
});
