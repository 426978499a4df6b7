// A player's export and deletion of their own account.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { admin, assertSound, tablesOf } from "../support/admin.mjs";
import { startDaemon } from "../support/daemon.mjs";
import { fullRealm, UNFILLED_TABLES } from "../support/full-realm.mjs";
import { newGuest, newPlayer, PASSWORD, Player } from "../support/player.mjs";
import { assertValid } from "../support/protocol.mjs";
import { idleEntries, restage } from "../support/staging.mjs";
import { newTown } from "../support/town.mjs";

const sumOf = (ledger) => ledger.reduce((total, { amount }) => total + amount, 0);

function requestExport({ daemon, cookie }, signal) {
  return fetch(`${daemon.url}/api/export`, {
    method: "POST",
    body: "{}",
    headers: { cookie },
    signal,
  });
}

async function exportOf(player) {
  const data = await (await requestExport(player)).json();
  assertValid("AccountExport", data);
  return data;
}

test("an export is the state that the player sees, and their own history", async (t) => {
  const { daemon, player, tab } = await fullRealm(t);
  await newPlayer(daemon, "Bruno");
  admin(daemon, "grant", "Bruno", "7");
  const data = await exportOf(player);
  const { history, ...state } = data;
  assert.deepEqual(state, tab.state);
  assert.deepEqual(
    history.past_birds.map(({ id, status }) => [id, status]),
    [["1", "sold"]],
  );
  assert.deepEqual(
    history.orders.map(({ kind, bird, thanks }) => [kind, bird, thanks]),
    [
      ["filled", "1", "Thank you!"],
      ["cock", "3", null],
    ],
  );
  assert.equal(sumOf(history.ledger), state.loft.coins);
  assert.deepEqual(
    history.events.filter(({ kind }) => kind === "granted").map(({ amount }) => amount),
    [5000],
  );
  assert.deepEqual(
    [history.chat[0].text, history.ties],
    ["Coo", [{ keeper: "Piet", relation: "follow" }]],
  );
  assert.deepEqual(
    [history.notes, history.register.map(({ colour }) => colour)],
    [[{ bird: "2", text: "Odette's best" }], ["red"]],
  );
  assert.equal(history.visits[0], history.created_utc.slice(0, 10));
  assert.deepEqual(JSON.parse(admin(daemon, "export", "Odette")), data);
});

test("an export holds nothing that the game hides", async (t) => {
  const { daemon, player } = await fullRealm(t);
  const secrets = `
    UPDATE birds SET name = 'Incognito' WHERE status IN ('stray', 'egg');
    UPDATE attempts SET mood = 'alert', posture = 'feeding';
    UPDATE pets SET doing = 'exploring', task_minutes = 600, task_minutes_left = 600,
      task_extent = 1500, haul = 'feather', haul_coins = 98765 WHERE species = 'hedgehog';`;
  await restage(daemon, secrets);
  const data = await exportOf(player);
  const text = JSON.stringify(data);

  const hidden = daemon.sql(`
    SELECT genes_from_sire AS secret FROM birds UNION SELECT genes_from_dam FROM birds
    UNION SELECT hex(dice_key) FROM realm UNION SELECT hex(dice_key) FROM lofts
    UNION SELECT hex(address_key) FROM realm
    UNION SELECT password_hash FROM players
    UNION SELECT hex(token_hash) FROM logins UNION SELECT ring FROM birds WHERE status = 'stray'`);
  const words = ["Incognito", '"alert"', ":98765", "genes", player.cookie.split("=")[1]];
  for (const secret of [...hidden.map((row) => row.secret), ...words]) {
    assert.ok(!text.toLowerCase().includes(secret.toLowerCase()), secret);
  }
  const [stray] = daemon.sql("SELECT bird FROM strays");
  assert.ok(!(stray.bird in data.birds));
  assert.doesNotMatch(JSON.stringify(data.stray), /speed|stamina|navigation|power|intelligence/);
  assert.deepEqual([data.attempt.posture, data.attempt.mood], ["feeding", undefined]);
  assert.deepEqual([data.hedgehog.task.doing, data.hedgehog.foraging.haul], ["exploring", []]);
});

test("a player has five exports at once, and the sixth is told how long to wait", async (t) => {
  const daemon = await startDaemon(t, { "logins-per-minute": undefined });
  const [greedy, other] = [await newGuest(daemon), await newGuest(daemon)];
  const answers = await Promise.all(Array.from({ length: 30 }, () => requestExport(greedy)));
  const refused = answers.filter(({ status }) => status === 429);
  assert.deepEqual([answers.filter(({ ok }) => ok).length, refused.length], [5, 25]);
  const wait = Number(refused[0].headers.get("retry-after"));
  assert.ok(wait > 90 && wait <= 600, `${wait}`);
  const { error } = await refused[0].json();
  assert.equal(error.code, "rate_limited");
  assert.ok(error.message.endsWith(`Try again in ${Math.ceil(wait / 60)} minutes.`));
  assert.equal((await exportOf(other)).player.name, "Guest-2");
});

test("a long ledger is exported whole, and adds up to the coins while they move", async (t) => {
  const town = await newTown(t, 1, idleEntries(50_000));
  const [tab] = await town.connect();
  let exporting = true;
  const exported = Promise.all([1, 2, 3].map(() => requestExport(town.players[0]))).finally(() => {
    exporting = false;
  });
  while (exporting) {
    await tab.play("contest.enter", { contest: "club", bird: "1" });
    await tab.play("contest.withdraw", { bird: "1" });
  }
  for (const answer of await exported) {
    const { history, loft } = await answer.json();
    assert.ok(history.ledger.length > 50_000);
    assert.equal(sumOf(history.ledger), loft.coins);
  }
  const files = readdirSync(dirname(town.daemon.database));
  assert.ok(!files.some((name) => name.includes("export")), `${files}`);
});

test("exports that are abandoned or under way keep nobody from theirs, nor the daemon from stopping", async (t) => {
  const { daemon, players } = await newTown(t, 2, idleEntries(50_000));
  const hangUp = new AbortController();
  const abandoned = Array.from({ length: 20 }, () => requestExport(players[0], hangUp.signal));
  await Promise.any(abandoned);
  hangUp.abort();
  await Promise.allSettled(abandoned);
  assert.equal((await exportOf(players[1])).player.name, "Piet");

  const unread = Array.from({ length: 5 }, () => requestExport(players[0]));
  await Promise.any(unread);
  await Promise.all([daemon.stop(), Promise.allSettled(unread)]);
  assert.equal(daemon.process.exitCode, 0);
});

test("export and deletion need a login, a POST and the realm's own Origin", async (t) => {
  const daemon = await startDaemon(t);
  const guest = await newGuest(daemon);
  for (const path of ["/api/export", "/api/delete"]) {
    assert.equal((await new Player(daemon).post(path)).outcome, "401 not_logged_in");
    assert.equal((await guest.get(path)).outcome, "405 bad_method");
    const foreign = await guest.post(path, {}, { origin: "https://elsewhere.example" });
    assert.equal(foreign.outcome, "403 foreign_origin");
  }
  assert.ok(await guest.identity());
});

test("deletion needs the password, leaves no trace of the name, and frees the name", async (t) => {
  const { daemon, player, tab } = await fullRealm(t);
  const elsewhere = new Player(daemon);
  await elsewhere.logIn("Odette");
  const filledTables = () =>
    tablesOf(daemon).filter((table) => daemon.sql(`SELECT 1 FROM ${table} LIMIT 1`).length > 0);

  for (const body of [{}, { password: "" }, { password: "not the password" }]) {
    assert.match((await player.post("/api/delete", body)).outcome, /^40\d \w+_password$/);
  }
  assert.equal((await player.post("/api/delete", { password: 5 })).outcome, "400 bad_argument");
  admin(daemon, "login-link", "Odette");
  const inSoundRealm = tablesOf(daemon).filter((table) => !UNFILLED_TABLES.includes(table));
  assert.deepEqual(filledTables(), inSoundRealm);

  const { outcome, setCookie } = await player.post("/api/delete", { password: PASSWORD });
  assert.equal(outcome, "200");
  assert.match(setCookie, /Max-Age=0/);
  assert.equal(await tab.closed(), 4001);
  assert.equal(await elsewhere.identity(), undefined);
  assertSound(daemon.database);
  assert.deepEqual(daemon.sql("SELECT seller, buyer FROM admin_deals"), [
    { seller: "Piet", buyer: null },
  ]);
  admin(daemon, "delete", "Piet");
  const nameless = [
    "realm",
    "breeds",
    "lineage",
    "stud_chicks",
    "former_birds",
    "colour_register",
    "derbies",
    "mixes",
    "mix_sides",
    "mix_birds",
    "heats",
    "standings",
    "standing_counts",
    "records",
    "deals",
    "reports",
    "address_bans",
    "cohorts",
    "hourly_totals",
    "settings",
    "announcement",
    "invitations",
    "renamed_birds",
  ];
  assert.deepEqual(filledTables().sort(), [...nameless, "audit"].sort());
  for (const table of nameless) {
    assert.doesNotMatch(JSON.stringify(daemon.sql(`SELECT * FROM ${table}`)), /Odette/, table);
  }

  const { state } = await (await newPlayer(daemon, "Odette")).connect();
  assert.deepEqual([state.loft.coins, state.macaw], [200, undefined]);
  assertSound(daemon.database);
});

test("a guest needs no password to delete their loft, and others keep theirs", async (t) => {
  const daemon = await startDaemon(t);
  const [leaver, stayer] = [await newGuest(daemon), await newGuest(daemon)];
  assert.equal((await leaver.post("/api/delete")).outcome, "200");
  assert.deepEqual(daemon.sql("SELECT name FROM admin_players"), [{ name: "Guest-2" }]);
  assert.equal((await stayer.connect()).birds().length, 6);
});

/** Two keepers have sold each other 2,500 birds. The first has as many events and past birds. */
const LONG_PAST = `
  INSERT INTO deals (happened_at, kind, bird, breed, seller_id, buyer_id, price, fee)
    SELECT unixepoch(), 'sale', 1, 'racing_homer', 1 + value % 2, 2 - value % 2, 1, 0
    FROM generate_series(1, 5000);
  ${idleEntries(20_000)}
  INSERT INTO events (player_id, id, happened_at, day, kind, away)
    SELECT 1, last_entry_id - value, 0, 1, 'sold', 0 FROM realm, generate_series(1, 2500);
  CREATE TEMP TABLE past AS SELECT birds.*, value FROM birds, generate_series(101, 2600) WHERE id = 1;
  UPDATE past SET id = value, status = 'sold', departed_on_day = 1;
  ALTER TABLE past DROP value;
  INSERT INTO birds SELECT * FROM past;
  INSERT INTO bird_notes SELECT 1, id, name FROM past;
  UPDATE realm SET last_bird_id = 2600;`;

/** The second keeper's bird 2601 descends from three of those past birds, far apart. */
const OLD_LINE = `
  UPDATE birds SET id = 2601 WHERE id = 12;
  UPDATE realm SET last_bird_id = 2601;
  INSERT INTO lineage VALUES (2601, 2500, 8, 0), (2500, 1300, 2, 0), (1300, 101, 2, 0), (2400, 102, 103, 0);
  UPDATE birds SET sire = lineage.sire, dam = lineage.dam FROM lineage WHERE bird = id;`;

test("an account with a long past goes whole, also if it is asked for twice", async (t) => {
  const { daemon, players } = await newTown(t, 2, LONG_PAST + OLD_LINE);
  const deletions = [1, 2].map(() => players[0].post("/api/delete", { password: PASSWORD }));
  assert.ok((await Promise.all(deletions)).some(({ outcome }) => outcome === "200"));
  const left = `SELECT (SELECT count(*) FROM birds) AS birds, (SELECT count(*) FROM events) AS events,
                       (SELECT sum(amount) FROM ledger) AS coins,
                       (SELECT count(seller_id) + count(buyer_id) FROM deals) AS parties`;
  assert.deepEqual(daemon.sql(left), [{ birds: 6, events: 0, coins: 1000, parties: 5000 }]);
  const kept = daemon.sql("SELECT id FROM former_birds").map(({ id }) => id);
  assert.deepEqual(kept, [2, 101, 1300, 2500]);
  assertSound(daemon.database);
});

test("an admin's deletion of a long past is answered once its last step is on disk", async (t) => {
  const ways = {
    shell: ({ daemon }, name) => admin(daemon, "delete", name),
    async console({ daemon, players }) {
      admin(daemon, "role", "Piet", "admin");
      const answer = await players[1].post("/api/admin", { type: "delete", player: "1" });
      return answer.body.message;
    },
  };
  for (const deleteBy of Object.values(ways)) {
    const town = await newTown(t, 2, LONG_PAST + OLD_LINE);
    assert.match(await deleteBy(town, (await town.players[0].identity()).name), /is deleted/);
    assert.deepEqual(town.daemon.sql("SELECT id FROM players"), [{ id: 2 }]);
    assertSound(town.daemon.database);
  }
});
