import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import {
  admin,
  assertAdminFails,
  assertSound,
  logged,
  metricsOf,
  sqlOn,
} from "../support/admin.mjs";
import { startDaemon } from "../support/daemon.mjs";
import { withDamaged } from "../support/damage.mjs";
import { daemonOnFormat1 } from "../support/formats.mjs";
import { assertSetAside, newPlayer, Player } from "../support/player.mjs";
import { loftd } from "../support/program.mjs";
import { restage, timePasses } from "../support/staging.mjs";

const SPOIL = "UPDATE birds SET breed = 'Satinette' WHERE id = 4;";
const MEND = "UPDATE birds SET breed = 'satinette' WHERE id = 4;";
const CAUSE = "birds.breed is not one of the game's words, where id = 4";

/** Odette (birds 1 to 6) and Piet (7 to 12) each have a bird in a race and one for sale. */
async function stage(t) {
  const daemon = await startDaemon(t, { "market-from-day": 1 });
  const [odette, piet] = [await newPlayer(daemon, "Odette"), await newPlayer(daemon, "Piet")];
  for (const player of [odette, piet]) {
    const tab = await player.connect();
    const [racer, listed] = tab.birds();
    await tab.play("contest.enter", { contest: "club", bird: racer });
    await tab.play("market.list", { bird: listed, price: 10 });
  }
  return { daemon, odette, piet };
}

const offersSeenBy = async (tab) =>
  (await tab.play("market.search")).result.listings.map(({ id }) => id);
const settled = (tab) => tab.until(({ birds }) => Object.values(birds).every(({ heat }) => !heat));

test("a bad loft is set aside while the rest play on, and comes back once it is mended", async (t) => {
  const { daemon, odette, piet } = await stage(t);
  await restage(daemon, SPOIL + timePasses(3600));

  const tab = await piet.connect();
  await settled(tab);
  const { player, cause } = await logged(daemon, "loft_set_aside");
  assert.deepEqual([player, cause], ["1", CAUSE]);
  await assertSetAside(odette);
  assert.equal(await tab.refusal("loft.visit", { keeper: "1" }), "set_aside");
  assert.deepEqual(await offersSeenBy(tab), ["8"]);
  assert.ok(!(await tab.send("market.buy", { bird: "2", price: 10 })).ok);
  assertAdminFails(daemon, ["grant", "Odette", "5"], /loft of Odette is set aside/);
  assert.equal(metricsOf(daemon).loftd_lofts_set_aside, 1);
  const { stderr } = loftd(["check", "--db", daemon.database]);
  assert.equal(stderr.split("\n").at(-3), `broken: each loft loads: player 1: ${CAUSE}`);

  // Her heat outlasts the three days for which others are kept.
  await tab.play("contest.enter", { contest: "club", bird: "9" });
  await restage(daemon, timePasses(5 * 24 * 3600));
  await settled(await piet.connect());
  await daemon.stop();
  daemon.sql(`${MEND} UPDATE runners SET place = 1 WHERE bird = 1`);
  assertSound(daemon.database);

  await daemon.start();
  const { state } = await odette.connect();
  assert.deepEqual([state.birds[1].status, state.birds[1].race_wins], ["home", 1]);
  const prizes = "SELECT amount FROM admin_ledger WHERE player = 'Odette' AND reason = 'prize'";
  assert.deepEqual(daemon.sql(prizes), [{ amount: 40 }]);
  assert.deepEqual((await offersSeenBy(await piet.connect())).sort(), ["2", "8"]);
  assert.equal(metricsOf(daemon).loftd_lofts_set_aside, 0);
  assertSound(daemon.database);
});

test("its keeper can be banned, which hides the offers once it is mended, and deleted", async (t) => {
  const { daemon, piet } = await stage(t);
  await daemon.stop();
  daemon.sql(SPOIL);
  assert.match(loftd(["admin", "--db", daemon.database, "ban", "Odette"]).stdout, /is banned/);
  await restage(daemon, MEND);
  assert.deepEqual(await offersSeenBy(await piet.connect()), ["8"]);

  await restage(daemon, SPOIL);
  admin(daemon, "delete", "Odette");
  assert.deepEqual(daemon.sql("SELECT name FROM players"), [{ name: "Piet" }]);
  assertSound(daemon.database);
});

test("a stray that names another loft's bird keeps nothing from that loft", async (t) => {
  const { daemon, odette, piet } = await stage(t);
  const stray =
    "INSERT INTO strays (player_id, bird, leaves_on_day, frightened) VALUES (1, 10, 9, 0)";
  await restage(daemon, stray);
  await assertSetAside(odette);
  assert.match((await logged(daemon, "loft_set_aside")).cause, /^strays\.bird names bird 10/);
  await (await piet.connect()).play("dealer.sell", { birds: ["10"] });
  admin(daemon, "delete", "Piet");
});

test("a player's row that is deleted without its dependants stops nobody", async (t) => {
  const { daemon, odette, piet } = await stage(t);
  await (await odette.connect()).play("chat.say", { text: "Coo" });
  await restage(daemon, `DELETE FROM players WHERE id = 1; ${timePasses(3600)}`);
  const tab = await piet.connect();
  await settled(tab);
  assert.equal(await tab.refusal("chat.report", { line: "1" }), "no_such_line");
  assert.ok(!(await tab.send("market.buy", { bird: "2", price: 10 })).ok);
  assert.deepEqual(await offersSeenBy(tab), ["8"]);
});

test("a heat that cannot be read holds up no other", async (t) => {
  const { daemon, odette, piet } = await stage(t);
  await (await piet.connect()).play("contest.enter", { contest: "show", bird: "9" });
  await restage(daemon, `UPDATE heats SET contest = 'derby' WHERE id = 1; ${timePasses(3600)}`);
  await (await piet.connect()).until(({ birds }) => birds[9].status === "home");
  assert.equal((await logged(daemon, "read_failed")).task, "heat");

  await restage(daemon, "UPDATE heats SET contest = 'club' WHERE id = 1");
  await settled(await odette.connect());
});

test("a format 1 realm with bad lofts still migrates, and is still backed up", async (t) => {
  const daemon = daemonOnFormat1(t);
  sqlOn(
    daemon.database,
    `PRAGMA ignore_check_constraints = ON;
     UPDATE birds SET condition = 101 WHERE player_id = 19;
     UPDATE strays SET frightened = 7, bird = 99999 WHERE player_id = 11`,
  );
  await daemon.start();
  const [odette, piet] = [new Player(daemon), new Player(daemon)];
  await odette.logIn("Odette");
  await piet.logIn("Piet");
  await assertSetAside(piet);
  assert.equal(await (await odette.connect()).refusal("loft.visit", { keeper: "11" }), "set_aside");
  assert.equal(loftd(["backup", "--db", daemon.database, `${daemon.database}.copy`]).status, 0);
});

/** A file so large is not read through at the start, so its damage is met in play. */
async function startWithDamaged(daemon, name) {
  await daemon.stop();
  daemon.sql("CREATE TABLE IF NOT EXISTS ballast AS SELECT zeroblob(17000000)");
  writeFileSync(daemon.database, withDamaged(daemon.database, name));
  await daemon.start();
}

test("a damaged page fails the query that meets it, and not the commands of its batch", async (t) => {
  const { daemon, odette } = await stage(t);
  await startWithDamaged(daemon, "mail");
  const tab = await odette.connect();
  const replies = await tab.inOneWrite(() => [
    tab.send("bird.rename", { bird: "3", name: "Before" }),
    tab.send("mail.read"),
    tab.send("bird.rename", { bird: "4", name: "After" }),
    tab.send("mail.read"),
  ]);
  assert.deepEqual(
    replies.map(({ error }) => error?.code),
    [undefined, "damaged", undefined, "damaged"],
  );
  assert.match((await logged(daemon, "read_failed")).cause, /malformed/);
  await daemon.kill();
  const names = daemon.sql("SELECT name FROM birds WHERE id IN (3, 4) ORDER BY id");
  assert.deepEqual(names, [{ name: "Before" }, { name: "After" }]);
});

test("a damaged page is never taken for a void login", async (t) => {
  const { daemon, odette } = await stage(t);
  await startWithDamaged(daemon, "logins");
  assert.equal((await odette.get("/api/me")).outcome, "500 damaged");
  assert.equal(await odette.tryConnect(), "500 damaged");
  assert.equal((await odette.get("/healthz")).status, 200);
});

test("a write that meets a damaged page stops the daemon, unanswered", async (t) => {
  const { daemon, odette } = await stage(t);
  await startWithDamaged(daemon, "ledger");
  const tab = await odette.connect();
  await assert.rejects(tab.send("shop.buy", { item: "trap" }), /closed with 1006/);
  assert.equal(await daemon.exited, 1);
  assert.match((await logged(daemon, "stopping")).cause, /malformed/);
});
