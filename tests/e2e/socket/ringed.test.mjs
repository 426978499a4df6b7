// Piet's lost bird 8 turns up at other lofts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { admin, assertSound } from "../support/admin.mjs";
import { lostFor, newTown, STRAYS_UNDER_THE_TRAP, sighted } from "../support/town.mjs";

const LOST = lostFor(8, 30);
const kinds = (reply) => reply.events.map((event) => event.kind);

test("a flock draws a bird that was lost 30 days ago, and no later one", async (t) => {
  const lateOnes = [7, 9, 10].map((bird) => lostFor(bird, 29)).join("");
  const town = await newTown(
    t,
    2,
    `${LOST}${lateOnes} UPDATE birds SET name = 'Rover' WHERE id = 8;`,
  );
  // Only one arrival in 20 is ringed, and the luck is fixed: tomorrow's is.
  await town.skipTo(0, "UPDATE lofts SET day = 71 WHERE player_id = 1;");
  const first = await town.players[0].connect();
  await first.play("flock.release", { birds: first.tameBirds });
  await town.absence(120);

  const odette = await town.players[0].connect();
  const { name, ringed_keeper, reward } = odette.state.stray;
  assert.deepEqual([name, ringed_keeper, reward], ["Rover", "2", 25]);
  assert.deepEqual(town.ownersOf(8), ["Piet"]);
  assert.equal(await odette.refusal("ringed.keep"), "not_caught");
  assertSound(town.daemon.database);

  await town.absence(6 * 120);
  assert.ok((await town.players[0].connect()).events("stray_left").length > 0);
  assert.deepEqual(town.daemon.sql("SELECT id, status FROM birds WHERE name = 'Rover'"), [
    { id: 8, status: "lost" },
  ]);
});

test("of two finders the first is paid, and no bird earns a reward twice", async (t) => {
  const town = await newTown(t, 3, LOST + sighted(6, 8) + sighted(18, 8, { caught: true }));
  const [odette, piet, rosa] = await town.connect();
  assert.deepEqual(kinds(await odette.play("ringed.send_home")), ["ringed_sent"]);
  assert.deepEqual(kinds(await rosa.play("ringed.keep")), ["ringed_missed"]);
  assert.equal(await odette.refusal("ringed.send_home"), "no_ringed_stray");
  await piet.until((state) => state.birds[8].status === "home");
  assert.equal(piet.events("returned")[0].keeper, "Odette");

  await town.skipTo(0, LOST + sighted(5, 8));
  const again = await (await town.players[0].connect()).play("ringed.send_home");
  assert.deepEqual([again.events[0].kind, again.events[0].coins], ["ringed_sent", 0]);
  assert.deepEqual([town.ledgerOf("Odette"), town.ledgerOf("Rosa")], [{ ringed_reward: 25 }, {}]);
  assertSound(town.daemon.database);
});

test("a bird that is kept changes owner at its true age, and its keeper hears", async (t) => {
  const town = await newTown(t, 2, LOST + sighted(6, 8) + STRAYS_UNDER_THE_TRAP);
  const [{ hatched_on_day }] = town.daemon.sql("SELECT hatched_on_day FROM birds WHERE id = 8");
  const odette = await town.players[0].connect();
  await odette.play("trap.play", { move: "pull" });
  assert.deepEqual([odette.state.stray.caught, town.ownersOf(8)], [true, ["Piet"]]);
  assert.equal(await odette.refusal("trap.begin"), "already_caught");
  await odette.play("ringed.keep");
  assert.equal(1 - odette.state.birds[8].hatched_on_day, 31 - hatched_on_day);
  assert.deepEqual([town.ownersOf(8), town.ledgerOf("Odette")], [["Odette"], {}]);

  const piet = await town.players[1].connect();
  const [{ event }] = (await piet.play("mail.read")).result.entries;
  assert.deepEqual(
    [piet.state.birds[8], event.kind, event.keeper],
    [undefined, "adopted", "Odette"],
  );
  assertSound(town.daemon.database);
});

test("a bird sent home to a full loft waits for a perch, however long", async (t) => {
  const full = "UPDATE lofts SET perches = 5;";
  const town = await newTown(t, 2, LOST + sighted(6, 8, { caught: true }) + full);
  const odette = await town.players[0].connect();
  assert.equal(await odette.refusal("ringed.keep"), "loft_full");
  await odette.play("ringed.send_home");
  const sixDaysOn = async () => {
    await town.absence(6 * 120);
    return town.players[1].connect();
  };
  const piet = await sixDaysOn();
  assert.deepEqual([piet.state.birds[8].status, piet.state.birds[8].found], ["lost", true]);
  await piet.play("dealer.sell", { birds: ["12"] });
  assert.equal((await sixDaysOn()).state.birds[8].status, "home");
  assertSound(town.daemon.database);
});

test("a bird that has since been lost afresh is missed", async (t) => {
  const town = await newTown(t, 2, lostFor(8, 1) + sighted(6, 8, { caught: true }));
  const [odette] = await town.connect();
  assert.deepEqual(kinds(await odette.play("ringed.keep")), ["ringed_missed"]);
  assert.deepEqual(town.ownersOf(8), ["Piet"]);
  assertSound(town.daemon.database);
});

test("a finder can still keep a former keeper's bird, or take the reward", async (t) => {
  const sightings = sighted(6, 8, { caught: true }) + sighted(18, 9);
  const town = await newTown(t, 3, lostFor(9, 30) + lostFor(8, 30) + sightings);
  const [odette, , rosa] = await town.connect();
  admin(town.daemon, "delete", "Piet");
  assert.equal(kinds(await odette.play("ringed.keep"))[0], "ringed_kept");
  assert.deepEqual([odette.state.birds[6].status, odette.state.stray], ["home", undefined]);
  assert.equal(await rosa.refusal("ringed.keep"), "not_caught");
  assert.deepEqual(kinds(await rosa.play("ringed.send_home")), ["ringed_sent"]);
  assert.deepEqual(town.ledgerOf("Rosa"), { ringed_reward: 25 });
  assertSound(town.daemon.database);
});
