// Runs every query of docs/operators/sql.md on a live realm, and holds it to what the players were shown.

import assert from "node:assert/strict";
import { userInfo } from "node:os";
import { test } from "node:test";
import { admin, assertSound, manualPage } from "../support/admin.mjs";
import { startDaemon } from "../support/daemon.mjs";
import { fullRealm } from "../support/full-realm.mjs";
import { HEDGEHOG, MACAW } from "../support/pets.mjs";
import { newGuest, newPlayer } from "../support/player.mjs";
import { coinsBecome, restage } from "../support/staging.mjs";
import { newTown } from "../support/town.mjs";

const GUESTS = 19;
const PURSE = 3000;

const GUIDE = manualPage("operators/sql.md");

/** The guide's SQL blocks, each by the heading above it. */
const QUERIES = [...GUIDE.matchAll(/^```sql\n(.*?)^```/gms)].map((block) => ({
  heading: [...GUIDE.slice(0, block.index).matchAll(/^#+ (.*)$/gm)].at(-1)[1],
  sql: block[1],
}));

const sum = (items, valueFor) => items.reduce((total, item) => total + Number(valueFor(item)), 0);
const byKey = (rows, key) => Object.fromEntries(rows.map(({ [key]: id, ...rest }) => [id, rest]));

/** Flies every flock, day after day, until the hawk and a stray have been seen. */
async function flyUntilEventful(players) {
  const tabs = await Promise.all(players.map((player) => player.connect()));
  const seen = (kind) => tabs.some((tab) => tab.events(kind).length > 0);
  const fly = async (tab) => {
    await tab.play("shop.buy", { item: "trap" });
    while (!(seen("hawk") && seen("stray_arrived") && seen("stray_left"))) {
      await tab.send("flock.release", { birds: tab.tameBirds });
      await tab.nextEvent("day");
    }
  };
  await Promise.all(tabs.map(fly));
}

async function playedRealm(t) {
  const daemon = await startDaemon(t);
  const players = [await newPlayer(daemon, "Odette")];
  while (players.length <= GUESTS) {
    players.push(await newGuest(daemon));
  }
  await restage(daemon, coinsBecome(PURSE), { "time-scale": 1000 });
  await flyUntilEventful(players);

  // The days stand still from here on. A kill and a player's return take too long to wait for.
  const staging = `
    UPDATE lofts SET day_ms = 0, carried_ms = 0, accounted_ms = (SELECT clock_ms FROM realm);
    UPDATE birds SET flew_today = 0, status = replace(status, 'outside', 'home');
    UPDATE events SET detail = 'killed' WHERE id = (SELECT min(id) FROM events WHERE kind = 'hawk');
    UPDATE players SET created_at = unixepoch('2020-02-02');
    UPDATE players SET seen_at = unixepoch(), created_at = unixepoch() WHERE id = 2;`;
  await restage(daemon, staging, { "time-scale": 1 });
  const tabs = await Promise.all(players.map((player) => player.connect()));
  const [odette] = tabs;
  await odette.play("pet.adopt", { ...MACAW, coat: "scarlet", name: "Rio" });
  await odette.play("pet.adopt", { ...HEDGEHOG, coat: "brown", name: "Bo" });
  const [soldBird] = odette.birds();
  const sale = await odette.play("dealer.sell", { birds: [soldBird] });
  admin(daemon, "grant", "Odette", "900");

  const lofts = [];
  for (const tab of tabs) {
    const { result } = await tab.play("flock.preview", { birds: tab.tameBirds });
    lofts.push({ ...tab.state, risk: result.hawk.catch_per_visit });
  }
  admin(daemon, "ban", "Guest-3", "Rude");
  admin(daemon, "ban", "Guest-4");
  admin(daemon, "unban", "Guest-4");
  return {
    daemon,
    lofts,
    sale: sale.events.find((event) => event.kind === "sold"),
    soldBird,
    events: daemon.sql("SELECT * FROM events"),
    breeds: (await players[0].get("/api/catalog")).body.breeds,
  };
}

/** By the query's heading. `run` takes a function that may edit the query first. */
const CHECKS = {
  "Who is online": (run, { lofts }) => {
    const online = lofts.filter(({ player }) => !["Guest-3", "Guest-4"].includes(player.name));
    const expected = online.map(({ player, loft }) => [
      player.name,
      { guest: Number(player.guest), day: loft.day, coins: loft.coins },
    ]);
    assert.deepEqual(byKey(run(), "name"), Object.fromEntries(expected));
  },

  "The richest lofts": (run, { lofts }) => {
    const richest = [...lofts].sort((a, b) => b.loft.coins - a.loft.coins).slice(0, 10);
    assert.deepEqual(
      run(),
      richest.map(({ player, loft }) => ({ name: player.name, coins: loft.coins, day: loft.day })),
    );
  },

  "Hawk kills against the expected rate": (run, { lofts, events }) => {
    const flights = events.filter(({ kind, amount }) => kind === "day" && amount > 0);
    const visits = events.filter(({ kind }) => kind === "hawk");
    const kills = visits.filter(({ detail }) => detail === "killed");
    const [{ expected_visits, expected_kills, ...counts }] = run();
    assert.ok(kills.length > 0);
    assert.deepEqual(counts, {
      flights: flights.length,
      visits: visits.length,
      kills: kills.length,
    });
    assert.ok(Math.abs(expected_visits - flights.length / 60) < 0.006);
    const byTheGamesOdds = sum(flights, (flight) => lofts[flight.player_id - 1].risk / 60);
    assert.ok(Math.abs(expected_kills - byTheGamesOdds) < 0.0006);
  },

  "Strays by rarity": (run, { events, breeds }) => {
    const columns = { stray_arrived: "arrived", stray_caught: "caught", stray_left: "flew_off" };
    const expected = {};
    for (const { kind, breed } of events.filter((event) => event.kind in columns)) {
      expected[breeds[breed].rarity] ??= { arrived: 0, caught: 0, flew_off: 0 };
      expected[breeds[breed].rarity][columns[kind]]++;
    }
    assert.ok(sum(run(), (row) => row.arrived) > 0);
    assert.deepEqual(byKey(run(), "rarity"), expected);
  },

  "Coins made and sunk": (run, { lofts, sale }) => {
    const { founding, grant, dealer, feed } = byKey(run(), "reason");
    assert.deepEqual(
      [founding.made, grant.made, dealer.made, feed.made],
      [PURSE * lofts.length, 900, sale.coins, 0],
    );
    assert.equal(
      sum(run(), ({ made, sunk }) => made - sunk),
      sum(lofts, ({ loft }) => loft.coins),
    );
  },

  "One bird's history": (run, { soldBird, sale }) => {
    const { player, kind, amount } = run((sql) => sql.replace("12", soldBird)).at(-1);
    assert.deepEqual([player, kind, amount], ["Odette", "sold", sale.coins]);
  },

  "One player's statement": (run, { lofts }) => {
    const [first, last] = [run()[0], run().at(-1)];
    assert.deepEqual([first.reason, first.balance], ["founding", PURSE]);
    assert.deepEqual([last.reason, last.amount, last.balance], ["grant", 900, lofts[0].loft.coins]);
  },

  "Who earned most in the last day": (run, { sale }) => {
    assert.deepEqual(run(), [{ player: "Odette", reason: "dealer", earned: sale.coins, times: 1 }]);
  },

  "New players, and how many stayed": (run) => {
    const [{ joined, ...today }, ...earlier] = run();
    assert.ok(joined > "2020-02-02");
    assert.deepEqual(today, { players: 1, named: 0, with_trap: 1, came_back: 0 });
    assert.deepEqual(earlier, [
      { joined: "2020-02-02", players: GUESTS, named: 1, with_trap: GUESTS, came_back: GUESTS },
    ]);
  },

  "The breeds that are kept": (run, { lofts, breeds }) => {
    const expected = Object.entries(breeds).flatMap(([id, { name, rarity }]) => {
      const counts = lofts.map(({ birds }) => sum(Object.values(birds), (b) => b.breed === id));
      const row = { rarity, birds: sum(counts, Number), lofts: sum(counts, Boolean) };
      return row.birds > 0 ? [[name, row]] : [];
    });
    assert.deepEqual(byKey(run(), "breed"), Object.fromEntries(expected));
  },

  "How the pets are doing": (run, { lofts }) => {
    const rows = byKey(run(), "species");
    assert.deepEqual(Object.keys(rows), ["hedgehog", "macaw"]);
    for (const [species, { happiness, ...counts }] of Object.entries(rows)) {
      assert.deepEqual(counts, { pets: 1, hungry: 0, unwell: 0 });
      assert.ok(Math.abs(happiness - lofts[0][species].needs.happiness) <= 1);
    }
  },

  "Who is banned, and by whom": (run) => {
    const [{ since_utc, ...ban }, ...others] = run();
    assert.deepEqual(ban, { name: "Guest-3", banned_for: "Rude", admin: userInfo().username });
    assert.match(since_utc, /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/);
    assert.deepEqual(others, []);
  },
};

/** Rosa, from Piet's address, pays him for two birds and sells him one. Odette buys one from him. */
async function tradingRealm(t) {
  const town = await newTown(t, 3);
  const [odette, piet, rosa] = await town.connect();
  for (const [buyer, seller, bird, price] of [
    [rosa, piet, "7", 600],
    [rosa, piet, "8", 300],
    [piet, rosa, "13", 10],
    [odette, piet, "9", 40],
  ]) {
    await seller.play("market.list", { bird, price });
    await buyer.play("market.buy", { bird, price });
  }
  const past = `
    UPDATE addresses SET is_proxy = (player_id = 1);
    UPDATE players SET created_at = unixepoch(iif(id = 3, 'now', '2020-02-0' || (4 + id)));
    INSERT INTO hourly_totals VALUES (unixepoch('2020-02-05') / 3600, 1, 1, 0, 0);
    INSERT INTO visits SELECT id, created_at / 86400 + column2
      FROM players JOIN (VALUES (1, 1), (1, 7), (2, 1), (2, 2), (2, 31)) ON id = column1;`;
  await restage(town.daemon, past);
  return town.daemon;
}

/** Those that run on that realm. */
const TRADING_CHECKS = {
  Retention: ([{ week, ...newest }, ...earlier]) => {
    assert.ok(week > "2020-02-03");
    assert.deepEqual(newest, { players: 1, day_1: null, day_7: null, day_30: null });
    assert.deepEqual(earlier, [
      { week: "2020-02-03", players: 2, day_1: 100, day_7: 50, day_30: 0 },
    ]);
  },

  "Who feeds coins to whom": (rows) => {
    assert.deepEqual(rows, [
      { payer: "Rosa", payee: "Piet", net_coins: 890, deals: 3, same_address: 1 },
      { payer: "Odette", payee: "Piet", net_coins: 40, deals: 1, same_address: 0 },
    ]);
  },
};

test("the guide's queries tell who came back, and who paid whom", async (t) => {
  const daemon = await tradingRealm(t);
  for (const { heading, sql } of QUERIES.filter((query) => query.heading in TRADING_CHECKS)) {
    await t.test(heading, () => TRADING_CHECKS[heading](daemon.sql(sql)));
  }
});

test("the guide's queries tell the truth about a live, played realm", async (t) => {
  assert.deepEqual(
    QUERIES.map(({ heading }) => heading).sort(),
    Object.keys({ ...CHECKS, ...TRADING_CHECKS }).sort(),
  );
  const realm = await playedRealm(t);
  for (const { heading, sql } of QUERIES.filter((query) => query.heading in CHECKS)) {
    const run = (edit = (text) => text) => realm.daemon.sql(edit(sql));
    await t.test(heading, () => CHECKS[heading](run, realm));
  }

  await t.test("The views have the columns that the reference names", async () => {
    const rows = [
      ...manualPage("reference/sql-views.md").matchAll(/^\| `(admin_\w+)` \|.*\|(.*)\|$/gm),
    ];
    const views = realm.daemon.sql("SELECT name FROM sqlite_schema WHERE type = 'view'");
    assert.deepEqual(rows.map(([, view]) => view).sort(), views.map(({ name }) => name).sort());
    const { daemon } = await fullRealm(t);
    for (const [, view, columns] of rows) {
      const names = columns.match(/`\w+`/g).join();
      assert.equal(daemon.sql(`SELECT ${names} FROM ${view} LIMIT 1`).length, 1);
    }
  });
  await t.test("It passes its check", () => assertSound(realm.daemon.database));
});
