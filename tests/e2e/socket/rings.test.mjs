// The bird that follows a mix's winner down: its game at the Trap, its ring, and its clutch.

import assert from "node:assert/strict";
import { test } from "node:test";
import { admin, assertSound } from "../support/admin.mjs";
import { DRAWN_UNDER_THE_TRAP, drawnAt, drawnBy, wallOf } from "../support/rings.mjs";
import { restage } from "../support/staging.mjs";
import { flyRound, newStreet, readStreet } from "../support/street.mjs";
import { newTown, statsBecome } from "../support/town.mjs";

const DEFERRED = { "defer-writes-from": 1 };
const STRONG_KIT = [1, 2, 3, 4].map((bird) => statsBecome(bird, 100)).join("");
const HATCHING_S = 6 * 120;

async function mailOf(tab) {
  const { entries } = (await tab.play("mail.read")).result;
  return entries.map(({ event }) => [event.kind, event.bird, event.keeper]).reverse();
}

async function pedigree(tab, bird) {
  return (await tab.play("bird.pedigree", { bird })).result;
}

async function clutchFrom(tab, mate) {
  const bird = (await drawnAt(tab)).find(({ stage }) => stage === "caught").id;
  const { nests } = (await tab.play("drawn.pair", { bird, mate })).patch;
  return Object.values(nests)[0];
}

test("each win draws a bird in place of the last, but ends no game that is under way", async (t) => {
  const { town } = await newStreet(t, 1, STRONG_KIT);
  let round = 0;
  async function win() {
    for (;;) {
      await flyRound(town, ++round);
      const [tab] = await town.connect();
      const [mix] = (await readStreet(tab)).mixes;
      if (mix.won) {
        return { tab, mix: (await tab.play("mix.read", { mix: mix.id })).result };
      }
    }
  }

  const first = await win();
  const [replaced] = await drawnAt(first.tab);
  const { kit, name } = first.mix.sides[1 - first.mix.winner];
  assert.deepEqual(
    [replaced.id, replaced.name, replaced.looks, replaced.keeper],
    [first.tab.state.loft.drawn_bird, kit[first.mix.drawn].name, kit[first.mix.drawn].looks, name],
  );
  assert.equal(first.tab.state.loft.perches_taken, 6);

  const second = await win();
  assert.equal(await second.tab.refusal("drawn.begin", { bird: replaced.id }), "no_drawn_bird");
  const played = second.tab.state.loft.drawn_bird;
  await second.tab.play("drawn.begin", { bird: played });

  const { tab } = await win();
  assert.deepEqual(
    (await drawnAt(tab)).map(({ stage }) => stage),
    ["waiting", "at_trap"],
  );
  await tab.play("trap.play", { move: "give_up" });
  assert.equal(await tab.refusal("drawn.begin", { bird: played }), "no_drawn_bird");
  assert.deepEqual([(await drawnAt(tab)).length, await wallOf(tab)], [1, []]);
  assertSound(town.daemon.database);
});

test("a catch hangs up the ring, lets the last go, and its clutch has the real parent", async (t) => {
  const staging = drawnBy(1, 7, "caught") + drawnBy(1, 8) + DRAWN_UNDER_THE_TRAP;
  const town = await newTown(t, 2, staging);
  await town.skipTo(0, "", DEFERRED);
  let [odette, piet] = await town.connect();
  const real = structuredClone(piet.state.birds[8]);
  await odette.play("trap.play", { move: "pull" });
  assert.deepEqual(
    (await wallOf(piet, { keeper: "1" })).map(({ stage }) => stage),
    ["caught", "let_go"],
  );
  assert.equal((await piet.play("loft.visit", { keeper: "1" })).result.state.loft.rings, 2);

  assert.equal(await piet.refusal("drawn.pair", { bird: "14", mate: "7" }), "no_drawn_bird");
  assert.equal(await odette.refusal("drawn.pair", { bird: "13", mate: "2" }), "no_drawn_bird");
  assert.equal(await odette.refusal("drawn.pair", { bird: "14", mate: "2" }), "same_sex");
  assert.equal(await odette.refusal("drawn.send_home", { bird: "14" }), "not_on_street");
  assert.equal(await odette.refusal("shop.buy", { item: "dna_test", bird: "14" }), "no_such_bird");
  const chick = (await clutchFrom(odette, "1")).first_chick;
  assert.deepEqual(await mailOf(piet), [
    ["kit_bird_caught", "8", "Odette"],
    ["kit_bird_paired", "8", "Odette"],
  ]);

  await town.daemon.kill();
  await town.absence(HATCHING_S);
  [odette, piet] = await town.connect();
  assert.deepEqual([odette.state.birds[chick].dam, odette.state.birds[1].status], ["8", "home"]);
  assert.deepEqual((await pedigree(odette, chick)).studs, {
    8: { keeper: "Piet", keeper_id: "2", drawn: true },
  });
  const { carries, chicks, status } = piet.state.birds[8];
  assert.deepEqual([carries, chicks, status], [real.carries, 0, "home"]);

  await restage(town.daemon, drawnBy(1, 8, "caught"));
  [odette] = await town.connect();
  const son = Object.keys(odette.state.birds).find(
    (id) => odette.state.birds[id].dam && odette.state.birds[id].sex === "cock",
  );
  const [{ id: bird }] = await drawnAt(odette);
  assert.equal((await odette.play("drawn.preview", { bird, mate: son })).result.inbreeding, 0.25);
  assertSound(town.daemon.database);
});

test("a computer's bird is one forebear, whoever breeds from it", async (t) => {
  const town = await newTown(
    t,
    3,
    drawnBy(1, 13, "caught", "baker") + drawnBy(2, 13, "caught", "baker"),
  );
  const [odette, piet] = await town.connect();
  const [{ keeper, real_bird }] = await drawnAt(odette);
  const { cock } = await clutchFrom(odette, "2");
  assert.deepEqual([real_bird, cock, (await clutchFrom(piet, "8")).cock], [undefined, "19", "19"]);
  assert.equal((await pedigree(piet, cock)).birds[cock].keeper, keeper);
  assertSound(town.daemon.database);
});

test("rings obey renames, bans and deletions, and a former keeper's bird still breeds", async (t) => {
  const town = await newTown(t, 2, drawnBy(1, 7, "caught"));
  const [odette] = await town.connect();
  const onWall = async () => (await wallOf(odette)).map(({ name, keeper }) => [name, keeper])[0];

  admin(town.daemon, "rename-bird", "7", "Decent");
  admin(town.daemon, "rename", "Piet", "Pieter");
  assert.deepEqual(await onWall(), ["Decent", "Pieter"]);
  admin(town.daemon, "ban", "Pieter", "Rude");
  assert.deepEqual(await onWall(), ["A pigeon", "a former keeper"]);
  assert.equal(await odette.refusal("rings.read", { keeper: "2" }), "no_such_keeper");
  admin(town.daemon, "delete", "Pieter");
  assert.deepEqual(await onWall(), ["A pigeon", "a former keeper"]);

  const { cock } = await clutchFrom(odette, "2");
  assert.equal((await pedigree(odette, cock)).birds[7].keeper, "a former keeper");
  assertSound(town.daemon.database);
});

test("a long wall is read 24 rings at a time", async (t) => {
  const town = await newTown(t, 2, drawnBy(1, 7, "sent_home").repeat(25));
  const [odette] = await town.connect();
  const { rings, next } = (await odette.play("rings.read")).result;
  const older = (await odette.play("rings.read", { before: next })).result;
  assert.deepEqual(
    [rings.length, rings[0].id, older.rings.length, older.next],
    [24, "37", 1, undefined],
  );
});
