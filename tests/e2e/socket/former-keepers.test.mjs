// What others have a part in is as it was after a keeper has left, or has been banned.

import assert from "node:assert/strict";
import { test } from "node:test";
import { admin, assertSound } from "../support/admin.mjs";
import { Player } from "../support/player.mjs";
import { eventually } from "../support/timeouts.mjs";
import { newTown, RACE, statsBecome } from "../support/town.mjs";

const FORMER = "a former keeper";

const ask = async (tab, type, fields) => (await tab.play(type, fields)).result;

/** The answer as it should be once Odette, player 1, has left. Her birds are at rest. */
function withoutOdette(answer) {
  return JSON.parse(JSON.stringify(answer), (_, value) => {
    if (value?.keeper !== "Odette") {
      return value;
    }
    const { keeper_id, ...rest } = value;
    return { ...rest, keeper: FORMER, ...(rest.status && { status: "home" }) };
  });
}

/** Odette's champion and Piet's bird are entered for the first race. */
async function enterRace(t) {
  const town = await newTown(t, 2, statsBecome(1, 100) + statsBecome(7, 80));
  const [odette, piet] = await town.connect();
  await odette.play("contest.enter", { contest: "club", bird: "1" });
  await piet.play("contest.enter", { contest: "club", bird: "7" });
  return town;
}

async function finishRace(town) {
  await town.skipTo(RACE.ends);
  const settled = "SELECT 1 FROM heats WHERE phase = 'settled'";
  await eventually("the result", () => town.daemon.sql(settled).length === 1);
  return town.players[1].connect();
}

test("a heat's places, the record and the ranks outlast the winner's account", async (t) => {
  const town = await enterRace(t);
  const piet = await finishRace(town);
  const results = async () => ({
    runners: (await ask(piet, "contest.watch", { heat: "1" })).runners,
    record: (await ask(piet, "contest.preview", { contest: "club" })).record,
    board: await ask(piet, "leaderboard.read", { board: "racing" }),
  });
  const before = await results();
  assert.deepEqual([before.record.keeper, before.board.own.rank], ["Odette", 2]);

  admin(town.daemon, "delete", "Odette");
  assert.deepEqual(await results(), withoutOdette(before));
  const winners = `SELECT keeper, computer FROM admin_results WHERE place = 1
                   UNION ALL SELECT player, 0 FROM admin_standings WHERE wins`;
  assert.deepEqual(town.daemon.sql(winners), Array(2).fill({ keeper: FORMER, computer: 0 }));
  assertSound(town.daemon.database);
});

for (const leaver of ["the stud's keeper", "the hen's keeper"]) {
  test(`a hired stud and his chicks outlast ${leaver}, whose other birds go`, async (t) => {
    const isStuds = leaver === "the stud's keeper";
    const [cock, hen, kept] = isStuds ? ["1", "8", [1]] : ["7", "2", [2, 13, 14]];
    const town = await newTown(t, 2);
    const tabs = await town.connect();
    const [seller, buyer] = isStuds ? tabs : tabs.reverse();
    await seller.play("stud.offer", { bird: cock, price: 50 });
    await buyer.play("stud.pair", { cock, hen, price: 50 });
    await seller.play("market.withdraw", { bird: cock });
    await town.absence(6 * 120);
    const [, piet] = await town.connect();
    const family = () =>
      Promise.all([cock, "13"].map((bird) => ask(piet, "bird.pedigree", { bird })));
    const before = await family();
    assert.deepEqual([before[0].chicks, Object.keys(before[1].studs)], [["14", "13"], [cock]]);

    admin(town.daemon, "delete", "Odette");
    assert.deepEqual(await family(), withoutOdette(before));
    assert.deepEqual(
      town.daemon.sql("SELECT id FROM former_birds").map(({ id }) => id),
      kept,
    );
    assert.equal(await piet.refusal("bird.pedigree", { bird: "3" }), "no_such_bird");
    assertSound(town.daemon.database);
  });
}

test("a report outlasts the keeper who is reported, and nobody can pass for them", async (t) => {
  const town = await newTown(t, 2);
  const [odette, piet] = await town.connect();
  await odette.play("chat.say", { text: "Rude" });
  await piet.play("chat.report", { line: "1" });
  admin(town.daemon, "delete", "Odette");
  assert.deepEqual(town.daemon.sql("SELECT reporter, player, text FROM admin_reports"), [
    { reporter: "Piet", player: FORMER, text: "Rude" },
  ]);
  assert.deepEqual((await ask(piet, "chat.listen", { on: true })).lines, []);
  assert.equal((await new Player(town.daemon).signUp("A Former Keeper")).outcome, "409 name_taken");
});

test("a record that is set after its keeper's ban is no news", async (t) => {
  const town = await enterRace(t);
  admin(town.daemon, "ban", "Odette");
  await finishRace(town);
  assert.deepEqual(town.daemon.sql("SELECT player_id FROM records"), [{ player_id: 1 }]);
  assert.deepEqual(town.daemon.sql("SELECT text FROM admin_chat"), []);
});

test("a ban takes the keeper's earlier news out of the chat", async (t) => {
  const town = await enterRace(t);
  const piet = await finishRace(town);
  const lines = async () => (await ask(piet, "chat.listen", { on: true })).lines;
  assert.match((await lines())[0].text, /^set a Club record/);
  admin(town.daemon, "ban", "Odette");
  assert.deepEqual(await lines(), []);
});
