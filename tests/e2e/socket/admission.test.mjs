// Who may come in: open, invited and closed realms, and the life of an invitation.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { admin, assertAdminFails, assertSound } from "../support/admin.mjs";
import { DEFAULT_LIMITS, startDaemon } from "../support/daemon.mjs";
import { newGuest, newPlayer, PASSWORD, Player } from "../support/player.mjs";
import { assertFails } from "../support/program.mjs";

const newCode = (daemon, ...operands) => /\w+(?=\n$)/.exec(admin(daemon, "invite", ...operands))[0];
const outcomeOf = async (daemon, route, body, headers) =>
  (await new Player(daemon, headers).post(`/api/${route}`, body)).outcome;
const signUp = (daemon, name, invite) =>
  outcomeOf(daemon, "signup", { name, password: PASSWORD, invite });
const playerCount = (daemon) => daemon.sql("SELECT count(*) AS n FROM admin_players")[0].n;

async function assertEachDoorGives(daemon, invite, outcome) {
  assert.equal(await outcomeOf(daemon, "admission", { invite }), outcome);
  assert.equal(await outcomeOf(daemon, "guest", { invite }), outcome);
  assert.equal(await signUp(daemon, "Odette", invite), outcome);
}

test("a closed realm turns newcomers away, and its keepers play on", async (t) => {
  const daemon = await startDaemon(t);
  const guest = await newGuest(daemon);
  await newPlayer(daemon, "Odette");
  const code = newCode(daemon);
  assert.equal(await outcomeOf(daemon, "guest", { invite: code }), "200");
  assert.equal(await outcomeOf(daemon, "guest", { invite: "ignored" }), "200");

  admin(daemon, "set", "admission", "Closed");
  await assertEachDoorGives(daemon, code, "403 realm_closed");
  assert.equal((await new Player(daemon).get("/api/realm")).body.admission, "closed");
  assert.equal((await new Player(daemon).logIn("Odette")).outcome, "200");
  assert.equal((await guest.post("/api/guest")).outcome, "200");
  assert.equal(
    (await guest.post("/api/claim", { name: "Piet", password: PASSWORD })).outcome,
    "200",
  );

  await daemon.stop();
  await daemon.start({ admission: "invite" });
  assertAdminFails(daemon, ["set", "admission", "open"], /fixed by the daemon's --admission/);
  assert.equal(await outcomeOf(daemon, "guest", { invite: code }), "200");

  await daemon.stop();
  assertFails(["serve", "--db", daemon.database, "--admission", "friends"], /open, invite, closed/);
  daemon.sql("UPDATE settings SET value = 'ajar'");
  await daemon.start({ admission: undefined });
  await assertEachDoorGives(daemon, undefined, "403 realm_closed");
});

test("an invitation is spent only by a new loft, and says why it is dead", async (t) => {
  const daemon = await startDaemon(t, { admission: "invite" });
  assert.match(admin(daemon, "invite"), new RegExp(`^${daemon.url}/#/invite/[0-9A-Z]{20}\n$`));
  await assertEachDoorGives(daemon, undefined, "403 invite_needed");
  await assertEachDoorGives(daemon, "7KQ2MX9DA4TF0WCHE6RY", "403 invite_unknown");

  const invite = newCode(daemon, "2", "1", "The twins");
  assert.equal(await signUp(daemon, "Odette", invite), "200");
  assert.equal(await signUp(daemon, "Odette", invite), "409 name_taken");
  assert.equal(await signUp(daemon, "", invite), "400 bad_name");
  assert.equal(await outcomeOf(daemon, "admission", { invite }), "200");
  const guest = new Player(daemon);
  const asCopied = ` ${invite.toLowerCase().replace(/.{4}/g, "$&-")}`;
  assert.equal((await guest.post("/api/guest", { invite: asCopied })).outcome, "200");
  assert.equal((await guest.post("/api/guest", { invite })).outcome, "200");
  await assertEachDoorGives(daemon, invite, "403 invite_used_up");

  const revoked = newCode(daemon);
  admin(daemon, "uninvite", "3");
  await assertEachDoorGives(daemon, revoked, "403 invite_revoked");
  assertAdminFails(daemon, ["uninvite", "9"], /no invitation 9/);

  const expired = newCode(daemon);
  await daemon.stop();
  daemon.sql("UPDATE invitations SET expires_at = expires_at - 7 * 86400 WHERE id = 4");
  await daemon.start({ "public-url": "https://loft.example/pigeons/" });
  await assertEachDoorGives(daemon, expired, "403 invite_expired");
  assert.match(
    admin(daemon, "invites"),
    /\n4 +expired +0 +1 .*\n3 +revoked .*\n2 +used_up +2 +2 .* The twins\n1 +open /,
  );

  await daemon.stop();
  const [, code] = /^https:\/\/loft\.example\/pigeons\/#\/invite\/(\w+)\n$/.exec(
    admin(daemon, "invite"),
  );
  await daemon.start();
  assert.equal(await signUp(daemon, "Piet", code), "200");
  await daemon.stop();
  const written = readFileSync(daemon.database, "latin1") + daemon.stderr;
  assert.ok(!written.replaceAll("-", "").includes(code));
  assert.equal(playerCount(daemon), 3);
  assertSound(daemon.database);
});

test("a class at one address signs up at once, and takes no more than the count", async (t) => {
  const flags = { ...DEFAULT_LIMITS, admission: "invite", "signups-per-hour": 5 };
  const daemon = await startDaemon(t, flags);
  const invite = newCode(daemon, "30");
  const outcomes = await Promise.all(
    Array.from({ length: 40 }, (_, index) =>
      index % 8 ? signUp(daemon, `Pupil ${index}`, invite) : outcomeOf(daemon, "guest", { invite }),
    ),
  );
  const expected = [...Array(30).fill("200"), ...Array(10).fill("403 invite_used_up")];
  assert.deepEqual(outcomes.sort(), expected);
  assert.equal(playerCount(daemon), 30);
});

test("an address that guesses must wait, and others need not", async (t) => {
  const flags = { ...DEFAULT_LIMITS, admission: "invite", "trusted-proxy": "127.0.0.1" };
  const daemon = await startDaemon(t, flags);
  const invite = newCode(daemon);
  const from = (address, body) => outcomeOf(daemon, "guest", body, { "x-forwarded-for": address });
  let guesses = 0;
  while (guesses < 100 && (await from("192.0.2.1", { invite: "wrong" })) === "403 invite_unknown") {
    guesses++;
  }
  assert.ok(guesses >= 40 && guesses < 100, `${guesses} guesses`);
  assert.equal(await from("192.0.2.2", { invite }), "200");
});

test("the console makes invitations, and lists them in pages", async (t) => {
  const daemon = await startDaemon(t);
  const ada = await newPlayer(daemon, "Ada");
  admin(daemon, "role", "Ada", "admin");
  const run = async (command) => (await ada.post("/api/admin", command)).body;
  for (let count = 0; count < 50; count++) {
    await run({ type: "invite" });
  }
  const { code } = await run({ type: "invite", uses: 3, days: 2 });
  await run({ type: "set", setting: "admission", value: "invite" });
  assert.equal(await signUp(daemon, "Piet", code), "200");

  const { invitations, next } = await run({ type: "invites" });
  const [{ id, used, uses, created_at, expires_at }] = invitations;
  assert.deepEqual([id, used, uses, expires_at - created_at], ["51", 1, 3, 2 * 86400]);
  const older = await run({ type: "invites", before: next });
  assert.deepEqual([invitations.length, older.invitations.length, older.next], [50, 1, undefined]);
});
