// The keyed hashes of the addresses that players come from.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { admin, assertSound } from "../support/admin.mjs";
import { startDaemon } from "../support/daemon.mjs";
import { newGuest, newPlayer, Player } from "../support/player.mjs";
import { restage } from "../support/staging.mjs";
import { eventually } from "../support/timeouts.mjs";

const TRUSTING = { "trusted-proxy": "127.0.0.1, 198.51.100.0/24" };
const from = (address) => ({ "x-forwarded-for": address });

/** For each hash, the ids of the players who have it. */
function groupsOf(daemon) {
  const query = `SELECT group_concat(player_id) AS ids, max(is_proxy) AS proxy FROM admin_addresses
                 GROUP BY address_hash ORDER BY ids, proxy`;
  return daemon.sql(query).map(({ ids, proxy }) => (proxy ? `${ids} by proxy` : ids));
}

test("a login and a connection each leave a hash of the client's address, or of its /64", async (t) => {
  const daemon = await startDaemon(t, TRUSTING);
  await newPlayer(daemon, "Odette", from("192.0.2.1"));
  const guest = await newGuest(daemon, from("2001:db8:0:1::1"));
  await newGuest(daemon, from("2001:db8:0:1:ffff::2"));
  await newGuest(daemon, from("2001:db8:0:2::1"));
  await newGuest(daemon, from("198.51.100.7"));
  await newGuest(daemon);
  await guest.connect({ headers: from("192.0.2.1") });
  await new Player(daemon, from("192.0.2.9")).logIn("Odette");
  await new Player(daemon, from("192.0.2.10")).logIn("Odette", "not her password");

  assert.deepEqual(groupsOf(daemon), ["1", "1,2", "2,3", "4", "5 by proxy", "6 by proxy"]);
  assert.equal(JSON.parse(admin(daemon, "export", "Odette")).history.addresses.length, 2);
  await daemon.stop();
  assert.doesNotMatch(readFileSync(daemon.database, "latin1"), /192\.0\.2|2001:db8/);
});

test("each realm has its own key, and believes no header from a stranger", async (t) => {
  const hashes = new Set();
  for (const daemon of [await startDaemon(t), await startDaemon(t)]) {
    await newGuest(daemon, from("192.0.2.1"));
    await newGuest(daemon, from("192.0.2.2"));
    assert.deepEqual(groupsOf(daemon), ["1,2 by proxy"]);
    hashes.add(daemon.sql("SELECT address_hash FROM admin_addresses")[0].address_hash);
  }
  assert.equal(hashes.size, 2);
});

test("a player keeps 32 addresses, each until 30 days after its last use", async (t) => {
  const daemon = await startDaemon(t, TRUSTING);
  const regular = await newGuest(daemon, from("192.0.2.1"));
  const roamer = await newGuest(daemon, from("203.0.113.0"));
  for (let host = 1; host <= 35; host++) {
    await roamer.connect({ client: "one", headers: from(`203.0.113.${host}`) });
  }
  const hashesOf = (id) =>
    daemon.sql(`SELECT address_hash FROM admin_addresses WHERE player_id = ${id}`);
  const roamed = hashesOf(2);
  assert.equal(roamed.length, 32);

  const ageing = `
    UPDATE addresses SET seen_at = unixepoch('now', iif(player_id = 1, '-29 days', '-30 days'));
    INSERT INTO addresses SELECT 2, value, 1, 0 FROM generate_series(1, 200);`;
  await restage(daemon, ageing);
  await eventually("the old addresses to go", () => hashesOf(2).length === 0);
  const recent = "SELECT seen_utc > datetime('now', '-1 hour') AS recent FROM admin_addresses";
  assert.deepEqual(daemon.sql(recent), [{ recent: 0 }]);
  await regular.connect();
  assert.deepEqual(daemon.sql(recent), [{ recent: 1 }]);

  await daemon.stop();
  const file = readFileSync(daemon.database);
  const left = roamed.filter(({ address_hash }) => file.includes(address_hash, 0, "hex"));
  assert.deepEqual(left, [], "the file's free space holds none");
  assert.ok(file.includes(hashesOf(1)[0].address_hash, 0, "hex"));
  assertSound(daemon.database);
});
