// The client greys out what the server would refuse. Here the two are asked about the same birds.

import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { newGuest } from "../support/player.mjs";
import { wordsOf } from "../support/protocol.mjs";
import { clockReads, FIFTY_BIRDS, restage } from "../support/staging.mjs";
import { lostFor, newTown } from "../support/town.mjs";

/** Node reads no TypeScript, so the client's modules are bundled first. */
function importClient() {
  const contents = `
    export * from "./ui/shared/birds/obstacles";
    export * from "./ui/shared/birds/market-obstacle";
    export { catalog } from "./state/game";`;
  const resolveDir = fileURLToPath(new URL("../../../client-web/src", import.meta.url));
  const options = { stdin: { contents, resolveDir }, bundle: true, format: "esm", write: false };
  const [{ text }] = buildSync(options).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}

async function catalogOf({ url }) {
  return (await fetch(`${url}/api/catalog`)).json();
}

/** Birds 7 to 24 are tame cocks, and 2 is a hen. */
const FLOCK = `
  ${FIFTY_BIRDS}
  DELETE FROM birds WHERE id > 24;
  UPDATE realm SET last_bird_id = 24;
  UPDATE lofts SET nest_boxes = 5;`;

const atTheLimits = (age) => `
  UPDATE birds SET bond = 99 WHERE id = 7;
  UPDATE birds SET locked = 1 WHERE id = 8;
  UPDATE birds SET hatched_on_day = (SELECT day FROM lofts) - ${age - 1} WHERE id = 9;
  UPDATE birds SET hatched_on_day = (SELECT day FROM lofts) - ${age} WHERE id = 10;`;

const ERRANDS = [
  ["flock.release", { birds: ["12"] }],
  ["flock.recall"],
  ["flock.release", { birds: ["13"] }],
  ["nest.pair", { cock: "14", hen: "5" }],
  ["toss.release", { site: "lighthouse", birds: ["15"] }],
  ["contest.enter", { contest: "club", bird: "16" }],
  ["contest.enter", { contest: "show", bird: "17" }],
  ["market.list", { bird: "18", price: 50 }],
  ["stud.offer", { bird: "19", price: 50 }],
];

/** Gives the catalog, and a way to a new tab on a loft with a bird in every situation. */
async function stageLoft(t) {
  const town = await newTown(t, 1, FLOCK);
  const { daemon, players } = town;
  const [player] = players;
  const catalog = await catalogOf(daemon);
  await (await player.connect()).play("nest.pair", { cock: "1", hen: "2" });
  await town.absence(6 * 120 + 1);
  await player.connect();
  await town.skipTo(0, atTheLimits(catalog.career.breeding_age_days) + lostFor(11, 0));
  const tab = await player.connect();
  for (const [type, fields] of ERRANDS) {
    await tab.play(type, fields);
  }
  await daemon.stop();
  const staged = `${daemon.database}.staged`;
  copyFileSync(daemon.database, staged);

  async function freshTab() {
    if (daemon.running) {
      await daemon.stop();
    }
    copyFileSync(staged, daemon.database);
    await restage(daemon, clockReads("clock_ms"));
    return player.connect();
  }
  return { catalog, freshTab };
}

test("the client foretells a refusal exactly when the server gives one", async (t) => {
  const client = await importClient();
  const { catalog, freshTab } = await stageLoft(t);
  client.catalog.value = catalog;

  /** The server takes a bird that is `already` there again, which the client has no need to ask. */
  const ACTIONS = {
    "flock.release": {
      foretell: client.flightObstacle,
      fields: (id) => ({ birds: [id] }),
      already: "outside",
    },
    "dealer.sell": { foretell: client.saleObstacle, fields: (id) => ({ birds: [id] }) },
    "market.list": {
      foretell: (bird, today) => client.offerObstacle(bird, "sale", today),
      fields: (bird) => ({ bird, price: 50 }),
      already: "listed",
    },
    "stud.offer": {
      foretell: (bird, today) => client.offerObstacle(bird, "stud", today),
      fields: (bird) => ({ bird, price: 50 }),
      already: "at_stud",
    },
    "nest.preview": {
      foretell: client.nestingObstacle,
      fields: (id, { sex }) => (sex === "cock" ? { cock: id, hen: "2" } : { cock: "1", hen: id }),
    },
  };

  for (const [type, { foretell, fields, already }] of Object.entries(ACTIONS)) {
    const tab = await freshTab();
    const { birds, loft } = structuredClone(tab.state);
    const statuses = new Set(Object.values(birds).map(({ status }) => status));
    assert.deepEqual(statuses, new Set(wordsOf("BirdStatus")));
    for (const [id, bird] of Object.entries(birds).filter(([, it]) => it.status !== already)) {
      const { error, result } = await tab.send(type, fields(id, bird));
      const [told, foretold] = [(error ?? result?.refusal)?.message, foretell(bird, loft.day)];
      assert.equal(Boolean(foretold), Boolean(told), `${type} ${id}: "${foretold}", "${told}"`);
    }
  }
});

test("and so for the last bird, where one that is lost or listed does not count", async (t) => {
  const { lastBirdObstacle } = await importClient();
  const [tab] = await (await newTown(t, 1, lostFor(6, 0))).connect();
  await tab.play("market.list", { bird: "5", price: 50 });
  assert.ok(lastBirdObstacle(4, tab.state));
  assert.equal(await tab.refusal("dealer.sell", { birds: ["1", "2", "3", "4"] }), "last_bird");
  assert.equal(lastBirdObstacle(3, tab.state), undefined);
  await tab.play("dealer.sell", { birds: ["1", "2", "3"] });
});

test("and so for the market's opening, to a keeper and to a guest", async (t) => {
  const { catalog, marketObstacle } = await importClient();
  const town = await newTown(t, 1, "", { "market-from-day": 2 });
  const players = [...town.players, await newGuest(town.daemon)];
  catalog.value = await catalogOf(town.daemon);
  for (const day of [1, 2]) {
    await town.skipTo(0, `UPDATE lofts SET day = ${day};`);
    for (const player of players) {
      const tab = await player.connect();
      const { ok } = await tab.send("market.list", { bird: tab.birds()[0], price: 50 });
      assert.equal(!marketObstacle(tab.state), ok);
    }
  }
});
