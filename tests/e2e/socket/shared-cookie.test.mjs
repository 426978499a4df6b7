// A browser's tabs share one cookie, so a request may name the player that it is meant for.

import assert from "node:assert/strict";
import { test } from "node:test";
import { admin } from "../support/admin.mjs";
import { startDaemon } from "../support/daemon.mjs";
import { newGuest, newPlayer, PASSWORD } from "../support/player.mjs";

const names = (daemon) => daemon.sql("SELECT name FROM admin_players").map(({ name }) => name);

test("a new guest is made only where nobody is logged in", async (t) => {
  const daemon = await startDaemon(t);
  for (const player of [await newGuest(daemon), await newPlayer(daemon, "Odette")]) {
    const [cookie, identity] = [player.cookie, await player.identity()];
    assert.deepEqual((await player.post("/api/guest")).body.player, identity);
    assert.equal(player.cookie, cookie);
  }
  const stranger = await newGuest(daemon);
  const { cookie } = stranger;
  await stranger.post("/api/logout");
  await stranger.post("/api/guest", {}, { cookie });
  assert.deepEqual(names(daemon), ["Guest-1", "Odette", "Guest-3", "Guest-4"]);
});

test("a request or a socket that names another player is refused, and changes nothing", async (t) => {
  const daemon = await startDaemon(t);
  await newGuest(daemon);
  const guest = await newGuest(daemon);
  const { cookie } = guest;
  const requests = [
    ["export", {}],
    ["claim", { name: "Odette", password: PASSWORD }],
    ["password", { current: PASSWORD, password: PASSWORD }],
    ["delete", { password: PASSWORD }],
  ];
  for (const other of ["1", "22", "none"]) {
    for (const [route, body] of [...requests, ["logout", {}]]) {
      const { outcome } = await guest.post(`/api/${route}?player=${other}`, body);
      assert.equal(outcome, "409 other_player", route);
    }
    const path = `/ws?client=a&player=${other}`;
    assert.equal(await guest.tryConnect({ path }), "409 other_player");
  }
  assert.deepEqual([guest.cookie, names(daemon)], [cookie, ["Guest-1", "Guest-2"]]);

  await guest.connect({ path: "/ws?client=a&player=2" });
  for (const [route, body] of requests) {
    assert.equal((await guest.post(`/api/${route}?player=2`, body)).outcome, "200", route);
  }
  assert.deepEqual(names(daemon), ["Guest-1"]);
});

test("a login or a signup replaces a guest only if it names that guest, or nobody", async (t) => {
  const daemon = await startDaemon(t);
  const odette = await newPlayer(daemon, "Odette");
  for (const [route, first, second] of [
    ["login", "Odette", "Odette"],
    ["signup", "Piet", "Rosa"],
  ]) {
    const enter = (player, query, name) =>
      player.post(`/api/${route}${query}`, { name, password: PASSWORD });
    const guest = await newGuest(daemon);
    const { id } = await guest.identity();
    assert.equal((await enter(guest, "?player=none", first)).outcome, "409 unclaimed_loft");
    assert.equal((await guest.identity()).id, id);
    assert.equal((await enter(guest, `?player=${id}`, first)).body.player.name, first);
    assert.equal((await enter(await newGuest(daemon), "", second)).body.player.name, second);
  }
  const piet = { name: "Piet", password: PASSWORD };
  assert.equal((await odette.post("/api/login?player=none", piet)).outcome, "200");
});

test("a socket is told why its login has ended, and a banned player the reason", async (t) => {
  const daemon = await startDaemon(t);
  const endings = {
    logged_out: (player) => player.post("/api/logout"),
    password_changed: (_, name) => admin(daemon, "reset-password", name),
    deleted: (player) => player.post("/api/delete", { password: PASSWORD }),
    async banned(player, name) {
      admin(daemon, "ban", name, "Rudeness");
      const { body } = await player.get("/api/me");
      assert.deepEqual([body.player, body.banned_for], [undefined, "Rudeness"]);
    },
  };
  for (const [reason, end] of Object.entries(endings)) {
    const player = await newPlayer(daemon, reason);
    const tab = await player.connect();
    await end(player, reason);
    assert.deepEqual([await tab.closed(), tab.closeReason], [4001, reason]);
  }
});
