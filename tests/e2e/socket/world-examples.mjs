// One example of each command of the shared world, played in this order by Odette. Piet has lost
// his birds 11 and 12, which wait at the lofts of Odette and Rosa.

import assert from "node:assert/strict";
import { homeBred, lostFor, RACE, sighted } from "../support/town.mjs";

export const WORLD_STAGING =
  homeBred(4) +
  lostFor(11, 30) +
  lostFor(12, 30) +
  sighted(6, 11) +
  sighted(18, 12, { caught: true });

export const WORLD_EXAMPLES = {
  async "contest.preview"(send) {
    const { result } = await send({ contest: "club" });
    assert.deepEqual(
      [result.starts_ms, result.fee, result.prizes, result.rivals_mean, result.refusal],
      [RACE.starts, 5, [40, 20, 10], 60, undefined],
    );
    assert.deepEqual(
      [result.birds[1].refusal, result.birds[5].refusal.code],
      [undefined, "not_bonded"],
    );
  },
  async "contest.enter"(send) {
    assert.deepEqual((await send({ contest: "club", bird: "1" })).patch, {
      loft: { coins: 995 },
      birds: { 1: { status: "racing", heat: "1" } },
    });
  },
  async "contest.watch"(send) {
    const { phase, runners } = (await send({ heat: "1" })).result;
    assert.deepEqual([phase, runners.map((runner) => runner.keeper)], ["open", ["Odette"]]);
  },
  async "contest.entries"(send) {
    const [{ heat, bird, place }] = (await send()).result.heats;
    assert.deepEqual([heat, bird, place], ["1", "1", undefined]);
    assert.deepEqual((await send({ bird: "2" })).result.heats, []);
  },
  async "contest.withdraw"(send) {
    assert.deepEqual((await send({ bird: "1" })).patch, {
      loft: { coins: 1000 },
      birds: { 1: { status: "home", heat: null } },
    });
  },
  async "leaderboard.read"(send) {
    const { season, ends_ms, rows, own } = (await send({ board: "racing" })).result;
    assert.deepEqual([season, ends_ms, rows, own], [1, 7 * 86_400_000, [], undefined]);
  },
  async "derby.enter"(send) {
    const { patch, events } = await send({ bird: "4" });
    assert.deepEqual([patch.birds, events[0].kind], [undefined, "derby_entered"]);
  },
  async "derby.preview"(send) {
    const { season, entries, own, field, birds } = (await send()).result;
    assert.deepEqual([season, entries, own.bird, field.length], [1, 1, "4", 21]);
    assert.deepEqual(birds, { 4: { form: own.form } });
  },
  async "derby.results"(send) {
    const { rows, own } = (await send({ season: 1 })).result;
    assert.deepEqual([rows, own.place, own.velocity], [[], undefined, undefined]);
  },
  async "derby.roll"(send) {
    assert.deepEqual((await send()).result, { derbies: [], more: false });
  },
  async "market.list"(send) {
    const { patch } = await send({ bird: "3", price: 70 });
    assert.deepEqual(patch, { birds: { 3: { status: "listed", price: 70 } } });
  },
  async "stud.offer"(send) {
    const { patch } = await send({ bird: "1", price: 30 });
    assert.deepEqual(patch, { birds: { 1: { status: "at_stud", price: 30 } } });
  },
  async "market.search"(send) {
    const found = async (fields) => (await send(fields)).result.listings.map(({ id }) => id);
    assert.deepEqual(await found(), ["3"]);
    assert.deepEqual(await found({ offer: "stud" }), ["1"]);
    assert.deepEqual(await found({ price_most: 69 }), []);
  },
  async "market.quote"(send) {
    assert.deepEqual((await send({ price: 45 })).result, { fee_share: 0.1, fee: 5, takings: 40 });
    assert.deepEqual((await send({ price: 44 })).result, { fee_share: 0.1, fee: 4, takings: 40 });
  },
  async "market.withdraw"(send) {
    const { patch } = await send({ bird: "3" });
    assert.deepEqual(patch, { birds: { 3: { status: "home", price: null } } });
  },
  async "market.buy"(send, { piet }) {
    await piet.play("market.list", { bird: "9", price: 100 });
    const { patch } = await send({ bird: "9", price: 100 });
    assert.deepEqual([patch.loft.coins, patch.birds[9].status], [900, "home"]);
  },
  async "stud.pair"(send, { piet }) {
    await piet.play("stud.offer", { bird: "7", price: 50 });
    const { patch } = await send({ cock: "7", hen: "2", price: 50 });
    assert.deepEqual([patch.loft.coins, patch.nests[1].at_stud], [830, true]);
  },
  async "ringed.send_home"(send) {
    assert.deepEqual((await send()).patch, { loft: { coins: 855 }, stray: null });
  },
  async "ringed.keep"(_, { rosa }) {
    const { patch } = await rosa.play("ringed.keep");
    assert.deepEqual([patch.stray, patch.birds[12].status], [null, "home"]);
  },
  async "keeper.find"(send) {
    const keeper = { id: "2", name: "Piet", online: true };
    assert.deepEqual((await send({ name: "PIET" })).result, { keeper });
    assert.deepEqual((await send({ keeper: "2" })).result, { keeper });
  },
  async "loft.visit"(send) {
    const { keeper, birds } = (await send({ keeper: "2" })).result.state;
    assert.deepEqual([keeper.name, Object.keys(birds)], ["Piet", ["7", "8", "10", "11"]]);
  },
  async "watch.stop"(send, { odette, piet }) {
    await send();
    await piet.play("bird.rename", { bird: "8", name: "Unseen" });
    await odette.settle();
    assert.deepEqual(odette.broadcasts("visit"), []);
  },
  async "keeper.relate"(send) {
    assert.equal((await send({ keeper: "3", relation: "follow" })).patch, undefined);
  },
  async "keepers.list"(send) {
    const { online_count, online, known } = (await send()).result;
    assert.deepEqual([online_count, online.length], [3, 3]);
    assert.deepEqual(known, [{ id: "3", name: "Rosa", online: true, relation: "follow" }]);
  },
  async "chat.listen"(send) {
    assert.deepEqual((await send({ on: true })).result, {
      lines: [],
      length_max: 200,
      bytes_max: 1024,
    });
  },
  async "chat.say"(send, { odette }) {
    await send({ text: " Good morning " });
    const [{ keeper, kind, text }] = odette.broadcasts("line");
    assert.deepEqual([keeper, kind, text], ["Odette", "said", "Good morning"]);
  },
  async "chat.report"(send, { piet }, daemon) {
    await piet.play("chat.say", { text: "Rude" });
    await send({ line: "2" });
    assert.deepEqual(daemon.sql("SELECT reporter, player, text FROM admin_reports"), [
      { reporter: "Odette", player: "Piet", text: "Rude" },
    ]);
  },
  async "chat.delete"(send, { odette }, daemon) {
    await odette.play("chat.say", { text: "Nice roof", channel: "loft", keeper: "3" });
    const notes = "SELECT CAST(id AS TEXT) AS line FROM admin_chat WHERE host = 'Rosa'";
    await send(daemon.sql(notes)[0]);
    assert.deepEqual(daemon.sql(notes), []);
  },
  async "keeper.report"(send, _, daemon) {
    await send({ keeper: "2", about: "name", reason: "Not his own" });
    assert.deepEqual(daemon.sql("SELECT text, reason FROM admin_reports WHERE kind = 'name'"), [
      { text: "Piet", reason: "Not his own" },
    ]);
  },
  async "bird.report"(send, { piet }, daemon) {
    const [bird] = piet.birds();
    await send({ bird });
    assert.deepEqual(daemon.sql("SELECT player, text FROM admin_reports WHERE kind = 'bird'"), [
      { player: "Piet", text: piet.state.birds[bird].name },
    ]);
  },
  async "mail.read"(_, { piet }) {
    const { entries } = (await piet.play("mail.read")).result;
    assert.deepEqual(
      entries.map(({ event }) => [event.kind, event.keeper]),
      [
        ["adopted", "Rosa"],
        ["returned", "Odette"],
        ["stud_hired", "Odette"],
        ["market_sold", "Odette"],
      ],
    );
  },
  async "mail.mark_read"(send, { odette }) {
    await send();
    assert.equal(odette.state.loft.unread_mail, 0);
  },
};
