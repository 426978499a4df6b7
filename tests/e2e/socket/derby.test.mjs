// The season's Derby, from the entry to the roll.

import assert from "node:assert/strict";
import { test } from "node:test";
import { admin, assertSound } from "../support/admin.mjs";
import { eventually } from "../support/timeouts.mjs";
import { homeBred, newTown, SEASON_MS, statsBecome } from "../support/town.mjs";

const ask = async (tab, type, fields) => (await tab.play(type, fields)).result;

/** Odette's bird 1 cannot be beaten, and those of Piet and Rosa come last. */
async function enterDerby(t) {
  const staging = [1, 2, 7, 13].map(homeBred).join("") + statsBecome(7, 1) + statsBecome(13, 1);
  const town = await newTown(t, 3, staging + statsBecome(1, 100));
  const tabs = await town.connect();
  await tabs[0].play("bird.rename", { bird: "1", name: "Zephyr" });
  for (const [index, tab] of tabs.entries()) {
    await tab.play("derby.enter", { bird: String(6 * index + 1) });
  }
  return { town, tabs };
}

async function flyDerby(town, sql) {
  await town.skipTo(SEASON_MS, sql);
  const settled = "SELECT 1 FROM derbies WHERE phase = 'settled'";
  await eventually("the result", () => town.daemon.sql(settled).length === 1);
}

const winnerOf = async (tab) => (await ask(tab, "derby.roll")).derbies[0].winner;

test("an entry is frozen, can be replaced, and flies though its bird has gone", async (t) => {
  const { town, tabs } = await enterDerby(t);
  let [odette, piet] = tabs;
  await odette.play("derby.enter", { bird: "2" });
  assert.equal((await ask(odette, "derby.preview")).own.bird, "2");
  await odette.play("derby.enter", { bird: "1", season: 1 });
  assert.equal(await odette.refusal("derby.enter", { bird: "3" }), "not_home_bred");
  assert.equal(await odette.refusal("derby.enter", { bird: "2", season: 2 }), "no_such_start");
  await odette.play("market.list", { bird: "1", price: 10 });
  await piet.play("market.buy", { bird: "1", price: 10 });
  assert.equal(await piet.refusal("derby.enter", { bird: "1" }), "not_home_bred");

  const { entries, field } = await ask(piet, "derby.preview");
  assert.deepEqual([entries, field.length, field[0].name, field[0].form], [3, 23, "Zephyr", 100]);
  assert.ok(field.every(({ place, velocity }) => !place && !velocity));

  await flyDerby(town);
  [odette, piet] = await town.connect();
  const [{ event }] = (await ask(odette, "mail.read")).entries;
  assert.deepEqual(
    [event.kind, event.name, event.place, event.field],
    ["derby_placed", "Zephyr", 1, 23],
  );
  assert.deepEqual([odette.state.loft.derby_cups, piet.state.loft.derby_cups], [1, undefined]);
  assert.equal((await ask(piet, "loft.visit", { keeper: "1" })).state.loft.derby_cups, 1);
  assert.equal(town.ledgerOf("Odette").prize, undefined);

  const first = await ask(piet, "derby.results", { season: 1 });
  const second = await ask(piet, "derby.results", { season: 1, page: 1 });
  const rows = [...first.rows, ...second.rows];
  assert.deepEqual([first.more, second.more, rows.length], [true, false, 23]);
  assert.ok(
    rows.every(
      ({ place, velocity }, i) => place === i + 1 && velocity <= (rows[i - 1] ?? rows[0]).velocity,
    ),
  );
  assert.deepEqual(rows[first.own.place - 1], first.own);
  assert.deepEqual((await ask(piet, "derby.roll")).derbies, [
    { season: 1, field: 23, winner: rows[0], own_place: first.own.place },
  ]);
  const [news] = (await ask(piet, "chat.listen", { on: true })).lines;
  assert.deepEqual([news.keeper, news.text], ["Odette", "won the Derby of season 1 with Zephyr."]);

  assert.equal(await odette.refusal("derby.enter", { bird: "2", season: 1 }), "started");
  assert.equal(await odette.refusal("derby.results", { season: 3 }), "no_such_derby");
  const next = await ask(odette, "derby.preview");
  assert.deepEqual([next.season, next.entries, next.own], [2, 0, undefined]);
  const { history } = (await town.players[0].post("/api/export")).body;
  assert.deepEqual(
    history.derbies.map(({ name, place }) => [name, place]),
    [["Zephyr", 1]],
  );
  assertSound(town.daemon.database);
});

test("a keeper who is banned or deleted before the start does not fly", async (t) => {
  const { town, tabs } = await enterDerby(t);
  const keepersIn = (runners) =>
    runners.filter(({ computer }) => !computer).map(({ keeper }) => keeper);
  admin(town.daemon, "ban", "Odette");
  admin(town.daemon, "delete", "Rosa");
  assert.deepEqual(keepersIn((await ask(tabs[1], "derby.preview")).field), ["Piet"]);

  await flyDerby(town);
  const piet = await town.players[1].connect();
  const { field, own } = await ask(piet, "derby.results", { season: 1 });
  assert.deepEqual([field, own.place, (await winnerOf(piet)).computer], [21, 21, true]);
  assertSound(town.daemon.database);
});

test("the roll follows a moderator's renaming, a ban and a deletion", async (t) => {
  const { town } = await enterDerby(t);
  await flyDerby(town);
  const piet = await town.players[1].connect();
  async function winnerAfter(...words) {
    admin(town.daemon, ...words);
    const { name, keeper, keeper_id } = await winnerOf(piet);
    return [name, keeper, keeper_id];
  }
  assert.deepEqual(await winnerAfter("rename-bird", "1", "Breeze"), ["Breeze", "Odette", "1"]);
  assert.match(town.daemon.sql("SELECT text FROM admin_chat")[0].text, /with Breeze\.$/);
  assert.deepEqual(await winnerAfter("ban", "Odette"), ["A pigeon", "a former keeper", undefined]);
  assert.deepEqual(await winnerAfter("unban", "Odette"), ["Breeze", "Odette", "1"]);
  assert.deepEqual(await winnerAfter("delete", "Odette"), ["Breeze", "a former keeper", undefined]);
  assert.deepEqual((await winnerAfter("rename-bird", "1", "Gale"))[0], "Gale");
  assertSound(town.daemon.database);
});

test("a loft that was set aside gets its cup once it is mended", async (t) => {
  const { town } = await enterDerby(t);
  await flyDerby(town, "UPDATE birds SET breed = 'dodo' WHERE id = 2;");
  await town.skipTo(SEASON_MS, "UPDATE birds SET breed = 'racing_homer' WHERE id = 2;");
  await town.skipTo(SEASON_MS);
  const odette = await town.players[0].connect();
  assert.deepEqual([odette.state.loft.derby_cups, odette.state.loft.unread_mail], [1, 1]);
  assertSound(town.daemon.database);
});
