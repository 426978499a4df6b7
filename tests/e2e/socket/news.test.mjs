import assert from "node:assert/strict";
import { test } from "node:test";
import { admin } from "../support/admin.mjs";
import { startDaemon } from "../support/daemon.mjs";
import { newGuest } from "../support/player.mjs";
import { HAWK_IS_DUE, restage, timePasses } from "../support/staging.mjs";
import { eventually } from "../support/timeouts.mjs";
import { newTown } from "../support/town.mjs";

const OFFER = { bird: "1", price: 200 };

async function unseenKinds(tab) {
  const { entries } = (await tab.play("news.read")).result;
  return entries.map(({ event }) => event.kind);
}

/** A keeper with the Trap, whose flock of four the hawk attacks two seconds after they connect. */
async function beforeTheHawk(t) {
  const daemon = await startDaemon(t);
  const player = await newGuest(daemon);
  await restage(daemon, `${HAWK_IS_DUE} UPDATE lofts SET has_trap = 1, day_ms = 118000;`);
  return { daemon, player };
}

/** Dusk falls on a socket that stays open, but reads and answers nothing. */
async function stallAcrossDusk(daemon, tab) {
  tab.socket.pause();
  await eventually("dusk", () => daemon.sql("SELECT 1 FROM lofts WHERE day = 23").length > 0);
}

test("after a half-open socket across dusk, the kill is unseen news, and that flock lures", async (t) => {
  const { daemon, player } = await beforeTheHawk(t);
  const stalled = await player.connect();
  await stallAcrossDusk(daemon, stalled);
  stalled.socket.terminate();
  await restage(daemon, timePasses(250));

  const tab = await player.connect();
  const { days, flock_size, lured_days } = tab.state.away;
  assert.deepEqual({ days, flock_size, lured_days }, { days: 2, flock_size: 3, lured_days: 2 });
  assert.deepEqual([tab.events("hawk"), tab.events("away").length], [[], 1]);
  assert.ok((await unseenKinds(tab)).includes("hawk"));
  assert.equal(daemon.sql("SELECT 1 FROM admin_events WHERE kind = 'hawk'").length, 1);
});

test("news waits through a reconnect and a crash, until a client says that it was shown", async (t) => {
  const { daemon, player } = await beforeTheHawk(t);
  await stallAcrossDusk(daemon, await player.connect({ client: "page" }));
  const again = await player.connect({ client: "page" });
  assert.equal(again.state.away, undefined);
  assert.ok((await unseenKinds(again)).includes("hawk"));
  await daemon.kill();
  await daemon.start();

  const tab = await player.connect();
  const through = tab.state.loft.news_latest;
  assert.ok((await unseenKinds(tab)).includes("hawk"));
  admin(daemon, "grant", tab.state.player.name, "5");
  assert.equal(await tab.refusal("news.mark_seen", { through: through + 2 }), "no_such_news");
  await tab.play("news.mark_seen", { through });
  await tab.play("news.mark_seen", { through: 0 });
  assert.deepEqual(await unseenKinds(tab), ["granted"]);
});

test("a flock that its keeper saw come home lures no more", async (t) => {
  const { daemon, player } = await beforeTheHawk(t);
  const tab = await player.connect();
  await tab.until(({ loft }) => loft.day === 23);
  await tab.close();
  await restage(daemon, timePasses(250));
  const { flock_size, lured_days } = (await player.connect()).state.away;
  assert.deepEqual([flock_size, lured_days], [0, undefined]);
});

test("a sale is unread mail for a stalled connection, and not for one that answers pings", async (t) => {
  const town = await newTown(t, 2);
  const [odette, piet] = await town.connect();
  await odette.play("market.list", OFFER);
  odette.socket.pause();
  await piet.play("market.buy", OFFER);
  const returned = await town.players[0].connect();
  assert.equal(returned.state.loft.unread_mail, 1);
  assert.deepEqual(await unseenKinds(returned), ["goal", "market_sold"]);

  await piet.play("market.list", OFFER);
  const pinged = new Promise((resolve) => piet.socket.once("ping", resolve));
  await returned.play("market.buy", OFFER);
  await pinged;
  await returned.settle();
  assert.equal((await town.players[1].connect()).state.loft.unread_mail, 0);
});
