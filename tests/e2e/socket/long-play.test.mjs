import assert from "node:assert/strict";
import { test } from "node:test";
import { admin, assertSound } from "../support/admin.mjs";
import { playRandomly } from "../support/bot.mjs";
import { startDaemon } from "../support/daemon.mjs";
import { newGuest, newPlayer } from "../support/player.mjs";
import { coinsBecome, idleEntries, restage, timePasses } from "../support/staging.mjs";
import { newTown } from "../support/town.mjs";

const FAST = { "time-scale": 1000 };
const RICH = `${coinsBecome(50_000)} UPDATE lofts SET has_trap = 1;`;

async function richKeepers(daemon, count) {
  const players = await Promise.all(Array.from({ length: count }, () => newGuest(daemon)));
  await restage(daemon, RICH, FAST);
  return players;
}

/** The loft never stands still, so the two states are compared at a rename that both see. */
async function assertAgreesWithNewSnapshot(player, tab) {
  const fresh = await player.connect();
  const name = `Marker ${tab.lastSentId}`;
  const isMarked = (state) => Object.values(state.birds).some((bird) => bird.name === name);
  const states = Promise.all([tab.until(isMarked), fresh.until(isMarked)]);
  while (!(await tab.send("bird.rename", { bird: tab.birds()[0] ?? "1", name })).ok) {
    await tab.send("shop.buy", { item: "bird", breed: "racing_homer" }); // the hawk took the last
  }
  assert.deepEqual(...(await states));
  await fresh.close();
}

function assertLedgersAddUp(daemon) {
  assert.deepEqual(
    daemon.sql(
      "SELECT player AS name, sum(amount) AS coins FROM admin_ledger GROUP BY 1 ORDER BY 1",
    ),
    daemon.sql("SELECT name, coins FROM admin_players ORDER BY 1"),
  );
}

function assertViewsShow(daemon, tab) {
  const { player, loft, birds } = tab.state;
  const name = `'${player.name}'`;
  assert.deepEqual(daemon.sql(`SELECT coins, day FROM admin_players WHERE name = ${name}`), [
    { coins: loft.coins, day: loft.day },
  ]);
  assert.deepEqual(
    daemon.sql(`SELECT id, name, breed, status FROM admin_birds
                  WHERE owner = ${name} AND departed_on_day IS NULL AND status <> 'stray'
                  ORDER BY id`),
    Object.entries(birds).map(([id, { name, breed, cross, status }]) => ({
      id: +id,
      name,
      breed: cross ? "cross" : breed,
      status,
    })),
  );
  // On a slow machine, more days pass than a loft's history keeps.
  const since = Math.max(1, loft.day - 700);
  assert.deepEqual(
    daemon.sql(`SELECT day FROM admin_events
                  WHERE player = ${name} AND kind = 'day' AND day > ${since} ORDER BY id`),
    Array.from({ length: loft.day - since }, (_, i) => ({ day: since + i + 1 })),
  );
}

function assertNoSecretWasSent(daemon, tabs) {
  const traffic = JSON.stringify(tabs.map((tab) => tab.messages));
  const allowed = /"seeds":|"mood":"(glum|wistful|happy|delighted)"|"genes":\{/g;
  assert.doesNotMatch(
    traffic.replace(allowed, ""),
    /"[a-z_]*(key|mood|gene|knowledge|seed|hash|occasion)[a-z_]*":/,
  );
  const tested = daemon.sql("SELECT id FROM birds WHERE dna_tested").map(({ id }) => `${id}`);
  for (const { state, patch } of tabs.flatMap((tab) => tab.messages)) {
    for (const [id, bird] of Object.entries((state ?? patch)?.birds ?? {})) {
      assert.ok(!bird?.genes || tested.includes(id), `the genes of bird ${id}`);
    }
  }
  const secrets = daemon.sql(`SELECT hex(dice_key) AS text FROM lofts
    UNION SELECT lower(hex(dice_key)) FROM lofts
    UNION SELECT genes_from_sire FROM birds UNION SELECT genes_from_dam FROM birds`);
  for (const { text } of secrets) {
    assert.ok(!traffic.includes(text), text);
  }
}

test("after long random play in two tabs of several lofts", async (t) => {
  const daemon = await startDaemon(t);
  const players = [
    await newPlayer(daemon, "Odette"),
    await newPlayer(daemon, "Piet"),
    await newGuest(daemon),
  ];
  await restage(daemon, RICH, { ...FAST, "market-from-day": 1 });
  const lofts = await Promise.all(players.map((p) => Promise.all([p.connect(), p.connect()])));

  await t.test("a snapshot with its patches equals a new snapshot", async () => {
    function play(tabs, seed) {
      const afterEach = (tab, step) =>
        step % 75 === 0 && assertAgreesWithNewSnapshot(players[seed], tab);
      return playRandomly(daemon, tabs, { seed, count: 1500, afterEach });
    }
    await Promise.all(lofts.map(play));
    for (const [{ state }] of lofts) {
      assert.ok(state.macaw.task.number > 1 && state.hedgehog.task.number > 1, "with both pets");
    }
  });
  await Promise.all(lofts.map(([first]) => first.close()));
  await daemon.stop();
  await Promise.all(lofts.map(([, last]) => last.closed()));

  await t.test("the admin's views show what the players saw", () => {
    for (const [, last] of lofts) {
      assertViewsShow(daemon, last);
    }
  });
  await t.test("the file passes its check", () => assertSound(daemon.database));
  await t.test("each ledger adds up to its loft's coins", () => assertLedgersAddUp(daemon));
  await t.test("no key, mood or untested gene was sent", () =>
    assertNoSecretWasSent(daemon, lofts.flat()),
  );
});

test("a stray that takes another's place in one night keeps nothing of it", async (t) => {
  const daemon = await startDaemon(t);
  const players = await richKeepers(daemon, 8);
  let replacements = 0;
  async function lure(player) {
    const tab = await player.connect();
    while (replacements < 15 && tab.tameBirds.length > 0) {
      await tab.send("flock.release", { birds: tab.tameBirds });
      const kinds = await tab.next(({ events = [] }) => {
        const all = events.map((event) => event.kind);
        return all.includes("day") && all;
      });
      if (kinds.includes("stray_left") && kinds.includes("stray_arrived")) {
        replacements++;
        await assertAgreesWithNewSnapshot(player, tab);
      }
    }
  }
  await Promise.all(players.map(lure));
  assert.ok(replacements >= 15);
});

test("history older than 720 days is trimmed, and its ledger folded into one row", async (t) => {
  const daemon = await startDaemon(t);
  const [old, young] = [await newGuest(daemon), await newGuest(daemon)];
  await (await young.connect()).play("shop.buy", { item: "trap" });
  await (await old.connect()).play("shop.buy", { item: "trap" });
  async function passDayFrom(day) {
    await restage(daemon, `UPDATE lofts SET day = ${day} WHERE player_id = 1; ${timePasses(120)}`);
    await old.connect();
    assertLedgersAddUp(daemon);
  }
  const oldest = (table, columns) =>
    daemon.sql(`SELECT ${columns} FROM ${table} WHERE player_id = 1 ORDER BY id LIMIT 1`)[0];

  await passDayFrom(29);
  await passDayFrom(30);
  await passDayFrom(719);
  assert.deepEqual(oldest("events", "day, kind"), { day: 1, kind: "bought" });
  await passDayFrom(749);
  assert.deepEqual(oldest("events", "day, kind"), { day: 31, kind: "day" });
  assert.deepEqual(oldest("ledger", "amount, reason"), { amount: 48, reason: "opening_balance" });
  await passDayFrom(779);
  assert.deepEqual(oldest("events", "day, kind"), { day: 720, kind: "day" });
  assert.deepEqual(oldest("ledger", "amount, reason"), { amount: 46, reason: "opening_balance" });
  assert.deepEqual(daemon.sql("SELECT kind FROM events WHERE player_id = 2 ORDER BY id"), [
    { kind: "bought" },
    { kind: "goal" },
  ]);
});

test("grants, deals and changes of owner outlast the 720 days, until they are 90 real days old", async (t) => {
  const town = await newTown(t, 2);
  const { daemon } = town;
  const [odette, piet] = await town.connect();
  admin(daemon, "grant", "Odette", "77");
  await piet.play("market.list", { bird: "8", price: 50 });
  await odette.play("market.buy", { bird: "8", price: 50 });
  await odette.play("dealer.sell", { birds: ["8"] });

  /** What is left of the first day, once both lofts have been trimmed again. */
  async function keptAfter(day, realDays) {
    const ageing = ["events", "archived_events", "ledger", "deals"].map(
      (table) => `UPDATE ${table} SET happened_at = unixepoch('now', '-${realDays} days');`,
    );
    await restage(daemon, `${ageing.join("")} UPDATE lofts SET day = ${day};`);
    await town.absence(120);
    await town.connect();
    assertSound(daemon.database);
    return daemon.sql(`
      SELECT kind AS what, keeper_id AS other FROM admin_events WHERE day = 1
      UNION ALL SELECT reason, NULL FROM admin_ledger WHERE day = 1
      UNION ALL SELECT kind, seller_id FROM admin_deals ORDER BY what`);
  }
  const evidence = [
    { what: "grant", other: null },
    { what: "granted", other: null },
    { what: "market_bought", other: 2 },
    { what: "market_sold", other: 1 },
    { what: "sale", other: 2 },
    { what: "sold", other: null },
  ];
  assert.deepEqual(await keptAfter(779, 0), evidence);
  const { history } = JSON.parse(admin(daemon, "export", "Odette"));
  assert.deepEqual([history.events[0].kind, history.events[0].amount], ["granted", 77]);
  const [tab] = await town.connect();
  assert.equal((await tab.play("statement.read", { month: 3 })).result.more, false);

  assert.deepEqual(await keptAfter(1499, 89), evidence);
  assert.deepEqual(await keptAfter(2219, 91), []);
});

test("the journal pages through all of a loft's history, newest first", async (t) => {
  const daemon = await startDaemon(t);
  const player = await newGuest(daemon);
  await restage(daemon, RICH);
  const tab = await player.connect();
  for (let i = 0; i < 60; i++) {
    const { events } = await tab.play("shop.buy", { item: "bird", breed: "racing_homer" });
    await tab.play("dealer.sell", { birds: [events[0].bird] });
  }
  const pages = [(await tab.play("journal.read")).result];
  while (pages.at(-1).more) {
    pages.push((await tab.play("journal.read", { before: pages.at(-1).entries.at(-1).id })).result);
  }
  assert.ok(pages.length > 1);
  assert.deepEqual(
    pages.flatMap((page) => page.entries.map((entry) => entry.event)),
    tab.replies.flatMap((reply) => reply.events ?? []).reverse(),
  );
});

test("a ledger that is too long to fold at once goes over several days, and adds up", async (t) => {
  const town = await newTown(t, 1, `${idleEntries(2500)} UPDATE lofts SET day = 749;`);
  await town.connect();
  const left = [];
  for (let day = 0; day < 3; day++) {
    await town.absence(120);
    await town.connect();
    left.push(town.daemon.sql("SELECT count(*) AS old FROM ledger WHERE day = 1")[0].old);
    assertSound(town.daemon.database);
  }
  assert.deepEqual(left, [1501, 501, 0]);
});
