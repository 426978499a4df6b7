// Accounts that format 1 allowed and today's rules would not.

import assert from "node:assert/strict";
import { test } from "node:test";
import { admin, assertAdminFails, sqlOn } from "../support/admin.mjs";
import { daemonOnFormat1 } from "../support/formats.mjs";
import { newTab, PASSWORD, Player } from "../support/player.mjs";

// The released daemon made these hashes. The first is of PASSWORD.
const ARGON2 = "$argon2id$v=19$m=19456,t=2,p=1$";
const USUAL_HASH = "jVOp0tHx/HQCEGGZnBGPiA$XKiXAd7DXQchEY6qUl4ynln7xrTHbgA6fSnUkp72jiY";
const WIDE = {
  name: "Wide",
  password: "ｃｏｒｒｅｃｔ\u00a0ｈｏｒｓｅ",
  hash: "ONvpkCf9w9qNiwBJGra6kA$e7YGomz+HeoBk+5tEwq5dQcC6/vWaIWqbEpYIWkVLd8",
};
const TOO_SHORT_NOW = {
  name: "Short",
  password: "e\u0301".repeat(4),
  hash: "dgg02KGw7DIINb4yTS4jvw$bPBVL0AX9/klpyVWupdmJMusPIJIgBIq6pRtTqk/XpM",
};
const TOO_LONG_NOW = {
  name: "Long",
  password: "\ufdfa".repeat(80),
  hash: "5Ie21KeI1Qi9arrhtQ1j/g$BhaGRZ3kKrDjMb2RG69vp0IRAePpZcq/6bCBd9CrUmM",
};

/** A daemon on the format 1 realm, with these accounts added to it before it was migrated. */
async function startWith(t, accounts) {
  const daemon = daemonOnFormat1(t);
  const quote = (text) => `'${text.replaceAll("'", "''")}'`;
  const rows = accounts.map(
    ({ name, hash = USUAL_HASH }) =>
      `(${[name, name.toLowerCase(), ARGON2 + hash].map(quote)}, 0, 0)`,
  );
  sqlOn(
    daemon.database,
    `INSERT INTO players (name, name_key, password_hash, created_at, seen_at) VALUES ${rows}`,
  );
  await daemon.start();
  return daemon;
}

async function whoLogsIn(daemon, name, password = PASSWORD) {
  const { outcome, body } = await new Player(daemon).logIn(name, password);
  return body.player?.name ?? outcome;
}

test("each old name logs in to its own account, and one that fits several to none", async (t) => {
  const names = [
    ...["D'Arcy", "D’Arcy", "Bo Peep", "Bo  Peep", "Olga", "\u041elga", "Amos", "Arnos"],
    ...["Moderator", "Ｇｕｅｓｔ-95", `Max${"\u0301".repeat(500)}`, "N’Golo"],
  ];
  const daemon = await startWith(
    t,
    names.map((name) => ({ name })),
  );
  const tab = await newTab(daemon);
  for (const name of names) {
    assert.equal(await whoLogsIn(daemon, name), name);
    assert.equal(await whoLogsIn(daemon, name.toUpperCase()), name);
    assert.equal((await tab.play("keeper.find", { name })).result.keeper.name, name);
  }
  assert.equal(await whoLogsIn(daemon, "n'golo"), "N’Golo");
  assert.match(admin(daemon, "mute", "Guest-95"), /^Guest-95 /);

  for (const name of ["D`Arcy", "Bo   Peep", "Guest-９５"]) {
    assert.equal(await whoLogsIn(daemon, name), "401 wrong_password");
    assert.equal(await tab.refusal("keeper.find", { name }), "no_such_keeper");
    assertAdminFails(daemon, ["ban", name], /several players have a name like/);
  }
  assert.equal((await new Player(daemon).signUp("0lga")).outcome, "409 name_taken");

  admin(daemon, "rename", "D’Arcy", "Fitzwilliam");
  assert.equal(await whoLogsIn(daemon, "D`Arcy"), "D'Arcy");
});

test("an old password logs in as it was chosen, and from then on in any width", async (t) => {
  const accounts = [WIDE, TOO_SHORT_NOW, TOO_LONG_NOW];
  const daemon = await startWith(t, accounts);
  assert.equal(await whoLogsIn(daemon, "Wide", "correct horse"), "401 wrong_password");

  // At once, so that the others find the hash renewed while they wait.
  const tabs = [1, 2, 3].map(() => new Player(daemon));
  await Promise.all(tabs.map((tab) => tab.logIn("Wide", WIDE.password)));
  for (const tab of tabs) {
    assert.equal((await tab.identity())?.name, "Wide");
  }
  for (const { name, password } of accounts) {
    assert.equal(await whoLogsIn(daemon, name, password), name);
    assert.equal(await whoLogsIn(daemon, name, password), name);
  }
  assert.equal(await whoLogsIn(daemon, "Wide", "correct horse"), "Wide");
});

test("an old password also changes itself, from a browser that never logged in anew", async (t) => {
  const daemon = await startWith(t, [WIDE]);
  const player = new Player(daemon);
  await player.logIn("Wide", WIDE.password);
  await daemon.stop();
  daemon.sql(`UPDATE players SET password_hash = '${ARGON2}${WIDE.hash}' WHERE name = 'Wide'`);
  await daemon.start();

  const change = { current: WIDE.password, password: PASSWORD };
  assert.equal((await player.post("/api/password", change)).outcome, "200");
  assert.equal(await whoLogsIn(daemon, "Wide"), "Wide");
  assert.equal(await whoLogsIn(daemon, "Wide", WIDE.password), "401 wrong_password");
});
