// Every admin command against every role, through the console's route.

import assert from "node:assert/strict";
import { test } from "node:test";
import { admin, assertAdminFails } from "../support/admin.mjs";
import { startDaemon } from "../support/daemon.mjs";
import { newGuest, PASSWORD, Player } from "../support/player.mjs";
import { ADMIN_COMMANDS, definitionOf } from "../support/protocol.mjs";
import { newStaff } from "../support/staff.mjs";

const ROLES = ["none", "moderator", "admin", "shell"];
const rankOf = (role) => ROLES.indexOf(role);
const leastRankOf = (schema) => rankOf(schema.$comment.split(", ")[0]);

function exampleOf(property) {
  const schema = definitionOf(property);
  if (property.$ref?.endsWith("/Id")) {
    return "999";
  }
  return schema.enum?.[0] ?? schema.minimum ?? (schema.type === "boolean" || "Some words");
}

/** A valid request, which names `player` if the command takes one. */
function requestOf(type, player) {
  const { required, properties } = ADMIN_COMMANDS[type];
  const fields = required.map((name) => [name, exampleOf(properties[name])]);
  return { ...Object.fromEntries(fields), type, ...(properties.player && { player }) };
}

test("each command is for its least role and those above it", async (t) => {
  const daemon = await startDaemon(t);
  for (const role of ["none", "moderator", "admin"]) {
    const caller = await newStaff(daemon, `Caller ${rankOf(role)}`, role);
    for (const [type, schema] of Object.entries(ADMIN_COMMANDS)) {
      const { outcome } = await caller.post("/api/admin", requestOf(type, "999"));
      assert.equal(
        outcome === "403 forbidden",
        rankOf(role) < leastRankOf(schema),
        `${role} ${type}`,
      );
    }
  }
  const guest = await newGuest(daemon);
  assert.equal((await guest.post("/api/admin", requestOf("show", "1"))).outcome, "403 forbidden");
  const stranger = await new Player(daemon).post("/api/admin", requestOf("show", "1"));
  assert.equal(stranger.outcome, "401 not_logged_in");
  assertAdminFails(daemon, ["role", (await guest.identity()).name, "moderator"], /is a guest/);
});

test("a moderator's acts are those on reports, text, mutes and bans", () => {
  const acts = Object.entries(ADMIN_COMMANDS)
    .filter(([, schema]) => !schema.readOnly && leastRankOf(schema) < rankOf("admin"))
    .map(([type]) => type);
  const expected = `close-report
    unsay unsay-all tell rename rename-bird rename-pet rename-strain reset-names allow-name
    mute unmute
    ban unban ban-address ban-addresses-of unban-address`;
  assert.deepEqual(acts.sort(), expected.split(/\s+/).sort());
});

test("nobody acts on an equal or a higher role, nor on themselves", async (t) => {
  const daemon = await startDaemon(t);
  const [mona, milo, ada, abel] = [
    await newStaff(daemon, "Mona", "moderator"),
    await newStaff(daemon, "Milo", "moderator"),
    await newStaff(daemon, "Ada", "admin"),
    await newStaff(daemon, "Abel", "admin"),
  ];
  const acts = Object.entries(ADMIN_COMMANDS).filter(
    ([, is]) => is.properties.player && !is.readOnly,
  );
  for (const [caller, target] of [
    [mona, mona],
    [mona, milo],
    [mona, ada],
    [ada, ada],
    [ada, abel],
  ]) {
    for (const [type] of acts) {
      const { player, ...request } = requestOf(type, target.id);
      const { outcome } = await caller.post("/api/admin", { ...request, player });
      assert.equal(outcome, "403 forbidden", type);
      const { body } = await caller.post("/api/admin", { ...request, players: [player] });
      assert.ok(body.error || !body.results[0].ok, type);
    }
  }
  assert.deepEqual(daemon.sql("SELECT DISTINCT action FROM admin_audit"), [{ action: "role" }]);
});

test("a line, a bird or a report is guarded by its keeper's role", async (t) => {
  const daemon = await startDaemon(t, { "chat-lines-per-minute": 0 });
  const reporter = await (await newGuest(daemon)).connect();
  for (const role of ["moderator", "admin"]) {
    const caller = await newStaff(daemon, `Caller ${rankOf(role)}`, role);
    for (const keeperRole of ["none", "moderator", "admin"]) {
      const name = `Keeper ${rankOf(role)} ${rankOf(keeperRole)}`;
      const keeper = await newStaff(daemon, name, keeperRole);
      const tab = await keeper.connect();
      await tab.play("chat.say", { text: name });
      await reporter.play("keeper.report", { keeper: keeper.id, about: "name" });
      const newest = async (type) => (await caller.run(type)).rows[0].id;
      const outranks = rankOf(role) > rankOf(keeperRole);
      for (const [command, isAllowed] of [
        [{ type: "unsay", line: await newest("recent-chat") }, outranks],
        [{ type: "rename-bird", bird: tab.birds()[0] }, outranks],
        [{ type: "close-report", report: await newest("reports") }, outranks || role === "admin"],
      ]) {
        const { outcome } = await caller.post("/api/admin", command);
        const what = `${role} ${command.type} ${keeperRole}`;
        assert.equal(outcome, isAllowed ? "200" : "403 forbidden", what);
      }
    }
  }
});

test("an act is audited under its person's name, and a lost role counts at once", async (t) => {
  const daemon = await startDaemon(t);
  const mona = await newStaff(daemon, "Mona", "moderator");
  const piet = await newStaff(daemon, "Piet", "none");
  const mute = { type: "mute", player: piet.id, hours: 2 };
  assert.match((await mona.post("/api/admin", mute)).body.message, /^Piet cannot chat until/);
  assert.deepEqual(
    daemon.sql("SELECT admin, player, detail FROM admin_audit WHERE action = 'mute'"),
    [{ admin: "Mona", player: "Piet", detail: "2" }],
  );
  admin(daemon, "role", "Mona", "none");
  assert.equal((await mona.post("/api/admin", mute)).outcome, "403 forbidden");
});

test("a login is no use to staff who are banned, or to another site's page", async (t) => {
  const daemon = await startDaemon(t);
  const ada = await newStaff(daemon, "Ada", "admin");
  const piet = await newStaff(daemon, "Piet", "none");
  const content = JSON.stringify({ type: "grant", player: piet.id, coins: 5 });
  const grant = (headers) => ada.request("POST", "/api/admin", { content, headers });
  assert.equal((await grant({ origin: "https://other.example" })).status, 403);
  admin(daemon, "ban", "Ada");
  assert.equal((await grant()).outcome, "401 not_logged_in");
  await ada.post("/api/login", { name: "Ada", password: PASSWORD, even_if_banned: true });
  assert.equal((await grant()).outcome, "401 not_logged_in");
  admin(daemon, "unban", "Ada");
  assert.equal((await grant()).outcome, "200");
});

test("a field that is given twice, or in another case, names no second act or player", async (t) => {
  const daemon = await startDaemon(t);
  const ada = await newStaff(daemon, "Ada", "admin");
  const mona = await newStaff(daemon, "Mona", "moderator");
  for (const [caller, content] of [
    [mona, `{"type": "show", "type": "export", "player": "${ada.id}"}`],
    [mona, `{"Type": "show", "type": "export", "player": "${ada.id}"}`],
    [mona, `{"type": "show", "Type": "export", "player": "${ada.id}"}`],
    [ada, `{"type": "export", "player": "${ada.id}", "player": "${mona.id}"}`],
    [ada, `{"type": "export", "Player": "${ada.id}", "player": "${mona.id}"}`],
  ]) {
    assert.equal((await caller.request("POST", "/api/admin", { content })).status, 400, content);
  }
});
