// Spoils each column of a player's rows in turn, several lofts at a time, and plays them all.
// SEED=anything picks other rows and values.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { copyFileSync } from "node:fs";
import { test } from "node:test";
import { logOf, sqlOn } from "../support/admin.mjs";
import { playRandomly } from "../support/bot.mjs";
import { daemonOnFormat1 } from "../support/formats.mjs";
import { connectUnlessSetAside, newGuest } from "../support/player.mjs";
import { loftd } from "../support/program.mjs";

const SEED = process.env.SEED ?? "spoilt";
const LOFTS_AT_ONCE = 10; // as many as `check` names
const BYSTANDER = 3;

const LOFT_TABLES = [
  "lofts",
  "birds",
  "pets",
  "nests",
  "tosses",
  "strays",
  "attempts",
  "away_reports",
];
const OTHER_TABLES = ["players", "clients", "events", "ledger", "runners", "standings", "chat"];

const BAD_TEXT = "CAST(x'50c328' AS TEXT)";
const SPOILERS = {
  INTEGER: ["-1", "0", "2", "77", "300", "70000", "5000000000", "9e18", "$ + 1", "$ - 1", "1 - $"],
  REAL: ["-1", "0", "101", "1e15", "9e999"],
  TEXT: ["''", "'Satinette'", "upper($)", "'QQQQQQQQQQ'", BAD_TEXT, "hex(zeroblob(1000))"],
  BLOB: ["x''", "x'ff'", "zeroblob(99)", "CAST(printf('%.*c', length($), char(127)) AS BLOB)"],
};

const numberFrom = (text) => createHash("sha256").update(text).digest().readUInt32LE();

function pickerFor(seed) {
  let count = 0;
  return (choices) => choices[numberFrom(`${seed} ${count++}`) % choices.length];
}

const ownerIn = (table) => (table === "players" ? "id" : "player_id");

/** An edit of one row. A word of another row's is among the values, since it is a known one. */
function editOf(pick, { table, column, type, key }, player) {
  const another = `(SELECT ${column} FROM ${table} WHERE ${column} <> spoilt.${column}
    LIMIT 1 OFFSET ${pick([0, 1, 5, 20])})`;
  const values = column === ownerIn(table) ? ["9999"] : [...SPOILERS[type], another, another];
  const value = pick(values).replaceAll("$", column);
  const rows = `${ownerIn(table)} = ${player} ${table === "birds" ? "AND departed_on_day = 0" : ""}`;
  return `UPDATE OR IGNORE ${table} AS spoilt SET ${column} = ${value} WHERE (${key}) IN
    (SELECT ${key} FROM ${table} WHERE ${rows} ORDER BY sha3(json_array(${key}, '${SEED}')) LIMIT 1);`;
}

/** Rounds of edits, each to a loft of its own that has a row in that table. */
function roundsOf(file) {
  const pick = pickerFor(SEED);
  const rounds = [];
  for (const table of [...LOFT_TABLES, ...OTHER_TABLES]) {
    const columns = sqlOn(file, `SELECT name, type, pk FROM pragma_table_info('${table}')`);
    const key = columns.filter(({ pk }) => pk).map(({ name }) => name);
    const owners = sqlOn(
      file,
      `SELECT DISTINCT ${ownerIn(table)} AS id FROM ${table}
       WHERE ${ownerIn(table)} BETWEEN 2 AND 23 AND ${ownerIn(table)} <> ${BYSTANDER}`,
    ).map(({ id }) => id);

    for (const { name: column, type } of columns) {
      const freeIn = (round) => owners.filter((id) => !round.has(id));
      const hasRoom = (round) => round.size < LOFTS_AT_ONCE && freeIn(round).length > 0;
      const round = rounds.find(hasRoom) ?? rounds[rounds.push(new Map()) - 1];
      const player = pick(freeIn(round));
      round.set(player, { table, sql: editOf(pick, { table, column, type, key }, player) });
    }
  }
  return rounds;
}

/** Gives each keeper of the realm the login of a new guest. */
async function logEveryoneIn(daemon) {
  const players = new Map();
  const moves = [];
  for (const { id } of daemon.sql("SELECT id FROM players WHERE id <= 23")) {
    players.set(id, await newGuest(daemon));
    const guest = await players.get(id).identity();
    moves.push(`UPDATE logins SET player_id = ${id} WHERE player_id = ${guest.id};`);
  }
  await daemon.stop();
  daemon.sql(`${moves.join("")} UPDATE players SET banned_for = NULL`);
  return players;
}

/** Nobody can ask for the loft of a player whose id has been spoilt. */
const findingsIn = (text) => text.match(/(?<=^broken: each loft loads: )player (?!9999).*/gm) ?? [];

async function playOn(daemon, tab, seed) {
  await tab.play("journal.read").catch(() => {});
  await playRandomly(daemon, [tab], { seed: numberFrom(seed), count: 25 });
}

test("whatever column is spoilt, the realm stays up, and check and the log agree", async (t) => {
  const daemon = daemonOnFormat1(t, { "market-from-day": 1 });
  daemon.sql("UPDATE realm SET wall_ms = unixepoch() * 1000"); // so that its heats stay open
  await daemon.start();
  const players = await logEveryoneIn(daemon);
  const template = `${daemon.database}.template`;
  copyFileSync(daemon.database, template);

  let setAside = 0;
  for (const round of roundsOf(template)) {
    const sql = [...round.values()].map((edit) => edit.sql).join("\n");
    copyFileSync(template, daemon.database);
    daemon.sql(`PRAGMA ignore_check_constraints = ON; ${sql}
      UPDATE realm SET wall_ms = (unixepoch() - 2) * 1000`);
    const findings = findingsIn(loftd(["check", "--db", daemon.database]).stderr);
    await daemon.start({ "time-scale": 1000 });

    const bystander = await players.get(BYSTANDER).connect();
    const outcomes = await Promise.allSettled(
      [...round.keys()].map(async (id) => {
        await bystander.send("loft.visit", { keeper: `${id}` });
        const tab = await connectUnlessSetAside(players.get(id));
        await (tab && playOn(daemon, tab, `${SEED} ${id}`));
      }),
    );
    const context = `${sql}\n${daemon.stderr}`;
    await daemon.stop().catch(() => assert.fail(`loftd went down after:\n${context}`));

    const causes = logOf(daemon)
      .filter(({ event }) => event === "loft_set_aside")
      .map(({ player, cause }) => `player ${player}: ${cause}`);
    assert.deepEqual(causes.sort(), findings.sort(), context);
    for (const cause of causes) {
      assert.match(cause, /^player \d+: [a-z_]+\.[a-z_0-9]+ /);
    }
    setAside += causes.length;
    // A loft that is let in may show an odd value, which is all that its messages can be faulted for.
    for (const { reason } of outcomes.filter(({ status }) => status === "rejected")) {
      assert.doesNotMatch(reason.message, /closed with 100[^6]|bot has crashed/, context);
    }
    daemon.faults.length = 0;
  }
  assert.ok(setAside > 50, `only ${setAside} lofts were set aside`);
});
