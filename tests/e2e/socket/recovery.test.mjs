// The ways back into an account, and a player's say over where they are logged in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { admin, assertSound, tablesOf } from "../support/admin.mjs";
import { startDaemon } from "../support/daemon.mjs";
import { newGuest, newPlayer, PASSWORD, Player } from "../support/player.mjs";

const NEW_PASSWORD = "a handful of millet";
const WRONG_CODE = "7KQ2-MX9D-A4TF-0WCH-E6RY";

async function signUp(daemon, name) {
  const player = new Player(daemon);
  return { player, code: (await player.signUp(name)).body.recovery_code };
}

function recover(player, name, code, more) {
  return player.post("/api/recover", { name, code, password: NEW_PASSWORD, ...more });
}

async function assertClosed(tab, reason) {
  assert.deepEqual([await tab.closed(), tab.closeReason], [4001, reason]);
}

function assertKeptNowhere(daemon, secret) {
  const rows = tablesOf(daemon).map((table) => daemon.sql(`SELECT * FROM ${table}`));
  assert.ok(!`${JSON.stringify(rows)} ${daemon.stderr}`.includes(secret));
}

test("a recovery code sets the password once, ends every other login and is replaced", async (t) => {
  const daemon = await startDaemon(t);
  const guest = await newGuest(daemon);
  const claim = await guest.post("/api/claim", { name: "Odette", password: PASSWORD });
  const code = claim.body.recovery_code;
  assert.match(code, /^\w{4}(-\w{4}){4}$/);
  const tab = await guest.connect();

  const rivals = [new Player(daemon), new Player(daemon)];
  const short = await recover(rivals[0], "Odette", code, { password: "short" });
  assert.equal(short.outcome, "400 bad_password");
  const answers = await Promise.all(
    rivals.map((rival, index) => recover(rival, "odette", code, { password: `password ${index}` })),
  );
  assert.deepEqual(answers.map(({ outcome }) => outcome).sort(), ["200", "401 wrong_code"]);
  const won = answers.findIndex(({ status }) => status === 200);
  await assertClosed(tab, "recovered");
  assert.equal(await guest.identity(), undefined);
  assert.equal((await rivals[won].identity()).name, "Odette");
  assert.equal((await guest.logIn("Odette")).outcome, "401 wrong_password");
  assert.equal((await guest.logIn("Odette", `password ${won}`)).outcome, "200");

  const fresh = answers[won].body.recovery_code;
  assertKeptNowhere(daemon, fresh);
  await daemon.stop();
  await daemon.start();
  assert.equal((await recover(guest, "Odette", code)).outcome, "401 wrong_code");
  assert.equal((await recover(guest, "Odette", fresh)).outcome, "200");
  assertSound(daemon.database);
});

test("a recovery code is read as people type it", async (t) => {
  const daemon = await startDaemon(t);
  let { player, code } = await signUp(daemon, "Odette");
  const swap = (from, to) => (text) => [...text].map((it) => to[from.indexOf(it)] ?? it).join("");
  const typings = [
    (text) => ` ${text.toLowerCase().replaceAll("-", " ")}\r\n`,
    (text) => text.replaceAll("-", ""),
    (text) => `\u200b${text.replaceAll("-", " \u2014\u00a0")}`,
    swap("012568V", "OIZSGBU"),
    swap("01", "ol"),
    swap("ACEHKMPTXY03", "асенкмртхуоз"),
    (text) => text.replace(/./g, (it) => String.fromCharCode(it.charCodeAt(0) + 0xfee0)),
  ];
  for (const typed of typings) {
    const answer = await recover(player, "Odette", typed(code));
    assert.equal(answer.outcome, "200", typed(code));
    code = answer.body.recovery_code;
  }
  for (const wrong of [code.slice(0, -1), `${code}7`, ""]) {
    assert.match((await recover(player, "Odette", wrong)).body.error.message, /has 20 letters/);
  }
});

test("wrong codes run out as wrong passwords do, and alike for any name", async (t) => {
  const daemon = await startDaemon(t);
  const { code } = await signUp(daemon, "Odette");
  const piet = await signUp(daemon, "Piet");
  const stranger = new Player(daemon);
  const answersFor = async (name) => {
    const answers = [];
    for (let i = 0; i < 9; i++) {
      const { outcome, body } = await recover(
        stranger,
        i % 2 ? name : name.toUpperCase(),
        piet.code,
      );
      answers.push([outcome, body.error.message]);
    }
    return answers;
  };
  const known = await answersFor("Odette");
  const outcomes = known.map(([outcome]) => outcome);
  assert.deepEqual(outcomes, [...Array(8).fill("401 wrong_code"), "429 rate_limited"]);
  assert.deepEqual(await answersFor("Nobody"), known);
  assert.equal((await recover(stranger, "Odette", code)).outcome, "429 rate_limited");

  for (let i = 0; i < 8; i++) {
    await stranger.logIn("Piet", "a forgotten one");
  }
  assert.equal((await stranger.logIn("Piet")).outcome, "429 rate_limited");
  assert.equal((await recover(stranger, "Piet", piet.code)).outcome, "200");
});

test("the password gets a new code in place of the old, and an admin's reset voids it", async (t) => {
  const daemon = await startDaemon(t);
  const { player, code } = await signUp(daemon, "Odette");
  const renew = (body, by = player) => by.post("/api/recovery-code", body);
  assert.equal((await renew({})).outcome, "403 wrong_password");
  assert.equal((await renew({ password: "not this one" })).outcome, "403 wrong_password");
  const guest = await newGuest(daemon);
  assert.equal((await renew({ password: PASSWORD }, guest)).outcome, "409 guest");

  const renewed = (await renew({ password: PASSWORD })).body.recovery_code;
  assert.equal((await recover(player, "Odette", code)).outcome, "401 wrong_code");
  const stranding = { name: "Odette", code: renewed, password: NEW_PASSWORD };
  assert.equal(
    (await guest.post("/api/recover?player=none", stranding)).outcome,
    "409 unclaimed_loft",
  );
  const last = (await recover(player, "Odette", renewed)).body.recovery_code;
  assert.ok((await player.get("/api/logins")).body.recovery_code_created_at);

  const password = admin(daemon, "reset-password", "Odette").trim().split("\n").at(-1);
  assert.equal((await recover(player, "Odette", last)).outcome, "401 wrong_code");
  await player.logIn("Odette", password);
  assert.equal((await player.get("/api/logins")).body.recovery_code_created_at, undefined);
});

const linkCode = (daemon, ...words) =>
  admin(daemon, "login-link", ...words)
    .trim()
    .split("/")
    .at(-1);

test("a login link gives a stranded guest their loft back, once", async (t) => {
  const daemon = await startDaemon(t, { "public-url": "http://loft.example/game" });
  const stranded = await (await newGuest(daemon)).identity();
  const replaced = linkCode(daemon, stranded.name);
  const printed = admin(daemon, "login-link", stranded.name);
  const [, code] = /^http:\/\/loft\.example\/game\/#\/login\/([\w-]+)\n$/.exec(printed);
  assertKeptNowhere(daemon, code);

  const player = await newGuest(daemon);
  const { id } = await player.identity();
  const use = (query, fields) => player.post(`/api/use-link${query}`, { code, ...fields });
  assert.equal((await use("", { code: replaced })).outcome, "401 void_link");
  assert.deepEqual((await player.post("/api/read-link", { code })).body.player, stranded);
  assert.equal((await use("?player=none")).outcome, "409 unclaimed_loft");
  assert.equal((await use("", { password: NEW_PASSWORD })).outcome, "409 guest");
  assert.equal((await player.identity()).id, id);
  assert.equal((await use(`?player=${id}`)).outcome, "200");
  assert.deepEqual(await player.identity(), stranded);
  assert.equal((await use("")).outcome, "401 void_link");
});

test("a login link lets a named player choose a password, once", async (t) => {
  const daemon = await startDaemon(t);
  const odette = await signUp(daemon, "Odette");
  const tab = await odette.player.connect();
  const code = linkCode(daemon, "Odette");
  const use = (password) => new Player(daemon).post("/api/use-link", { code, password });
  assert.equal((await use()).outcome, "400 bad_password");
  const answers = await Promise.all([use(NEW_PASSWORD), use(NEW_PASSWORD)]);
  assert.deepEqual(answers.map(({ outcome }) => outcome).sort(), ["200", "401 void_link"]);
  await assertClosed(tab, "recovered");
  assert.equal((await odette.player.logIn("Odette", NEW_PASSWORD)).outcome, "200");
  assert.equal((await recover(odette.player, "Odette", odette.code)).outcome, "401 wrong_code");
  const fresh = answers.find(({ status }) => status === 200).body.recovery_code;
  assert.equal((await recover(odette.player, "Odette", fresh)).outcome, "200");
});

test("a login link expires, and ends at a claim, a new password or a new role", async (t) => {
  const daemon = await startDaemon(t);
  const player = await newGuest(daemon);
  async function passHours(hours) {
    await daemon.stop();
    daemon.sql(`UPDATE login_links SET expires_at = expires_at - ${hours} * 3600`);
    await daemon.start();
  }
  const endings = [
    () => player.post("/api/claim", { name: "Odette", password: PASSWORD }),
    () => player.post("/api/password", { current: PASSWORD, password: NEW_PASSWORD }),
    () => admin(daemon, "role", "Odette", "admin"),
    () => passHours(2),
  ];
  for (const end of endings) {
    const code = linkCode(daemon, (await player.identity()).name, "2");
    const read = async () => (await player.post("/api/read-link", { code })).outcome;
    assert.equal(await read(), "200");
    await end();
    assert.equal(await read(), "401 void_link", `${end}`);
  }
});

test("players see their logins, and end one or all of the others", async (t) => {
  const daemon = await startDaemon(t);
  const agents = {
    "Edge on Windows": "Mozilla/5.0 (Windows NT 10.0) Chrome/140.0 Safari/537.36 Edg/140.0",
    "Safari on iPhone": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1",
    "Chrome on Android": `Mozilla/5.0 (Linux; Android 14) Chrome/140.0 Safari/537.36 ${"x".repeat(900)}`,
  };
  const odette = await newPlayer(daemon, "Odette", { "user-agent": "<b>a bot</b>" });
  const others = Object.values(agents).map((it) => new Player(daemon, { "user-agent": it }));
  for (const other of others) {
    await other.logIn("Odette");
  }
  await daemon.stop();
  daemon.sql("UPDATE logins SET created_at = 1000");
  await daemon.start();
  const tabs = [await others[0].connect(), await others[1].connect()];
  const own = await odette.connect();

  const { logins } = (await odette.get("/api/logins")).body;
  logins.sort((a, b) => a.id - b.id);
  assert.deepEqual(
    logins.map((it) => [it.browser, it.current, it.online, it.seen_at > it.created_at]),
    [
      ["", true, true, true],
      ["Edge on Windows", false, true, true],
      ["Safari on iPhone", false, true, true],
      ["Chrome on Android", false, false, false],
    ],
  );

  const end = (by, login) => by.post("/api/end-logins", { login });
  assert.equal((await end(odette, logins[0].id)).outcome, "409 own_login");
  assert.equal((await end(await newGuest(daemon), logins[2].id)).body.logins.length, 1);
  assert.equal((await end(odette, logins[1].id)).body.logins.length, 3);
  await assertClosed(tabs[0], "ended_elsewhere");
  assert.equal(await others[0].identity(), undefined);
  await tabs[1].play("shop.browse");

  assert.equal((await end(odette)).body.logins.length, 1);
  await assertClosed(tabs[1], "ended_elsewhere");
  assert.equal(await others[2].identity(), undefined);
  await own.play("shop.browse");
  assert.equal((await odette.post("/api/export")).body.history.logins.length, 1);
});

test("a banned player can export or delete the account, and do nothing else", async (t) => {
  const daemon = await startDaemon(t);
  const { code } = await signUp(daemon, "Rook");
  const guest = await newGuest(daemon);
  admin(daemon, "ban", "Rook", "Rudeness");
  admin(daemon, "ban", "Guest-2", "Spam");

  const rook = new Player(daemon);
  assert.equal((await rook.logIn("Rook")).outcome, "403 banned");
  assert.equal((await recover(rook, "Rook", code)).outcome, "403 banned");
  assert.equal(rook.cookie, undefined);
  const even_if_banned = true;
  assert.equal((await recover(rook, "Rook", WRONG_CODE, { even_if_banned })).status, 401);
  assert.equal((await recover(rook, "Rook", code, { even_if_banned })).body.banned_for, "Rudeness");
  const login = { name: "Rook", password: NEW_PASSWORD, even_if_banned };
  const { body } = await rook.post("/api/login", login);
  assert.deepEqual([body.player, body.banned_player.name], [undefined, "Rook"]);
  assert.equal((await guest.post("/api/guest?player=none")).outcome, "409 unclaimed_loft");

  const forbidden = {
    claim: { name: "Renamed", password: PASSWORD },
    password: { current: NEW_PASSWORD, password: PASSWORD },
    "recovery-code": { password: NEW_PASSWORD },
    "end-logins": {},
    admin: { type: "show", player: "1" },
  };
  for (const [player, consent] of [
    [rook, { password: NEW_PASSWORD }],
    [guest, {}],
  ]) {
    assert.equal(await player.tryConnect(), "401 not_logged_in");
    for (const [route, fields] of Object.entries(forbidden)) {
      assert.equal(
        (await player.post(`/api/${route}`, fields)).outcome,
        "401 not_logged_in",
        route,
      );
    }
    assert.equal(Object.keys((await player.post("/api/export")).body.birds).length, 6);
    assert.equal((await player.post("/api/delete", consent)).outcome, "200");
  }
  assert.deepEqual(daemon.sql("SELECT id FROM players"), []);
  assertSound(daemon.database);
});
