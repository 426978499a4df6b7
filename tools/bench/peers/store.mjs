// The storage of the references: a row for each bird, and one commit for each turn of the loop.

import { birdFields, loftFields } from "./fields.mjs";
import { hashOfCookie } from "./logins.mjs";
import { openDatabase } from "./sqlite.mjs";

const { db, query } = await openDatabase(process.argv.at(-1));
db.exec("PRAGMA locking_mode = EXCLUSIVE"); // spares the locks that would let an admin read
db.exec("PRAGMA journal_mode = WAL");
db.exec("PRAGMA synchronous = FULL");

// Having SQLite print the JSON takes a seventh of the time of fetching rows as objects. Only names
// can need escaping.
function printed(fields) {
  const members = Object.entries(fields).map(([name, type]) =>
    type === "string" && name !== "name" ? `"${name}":"%s"` : `"${name}":%s`,
  );
  const values = Object.keys(fields).map((name) => (name === "name" ? "json_quote(name)" : name));
  return { pattern: `{${members}}`, values };
}

const loft = printed(loftFields);
const bird = printed(birdFields);

const selectPlayer = query("SELECT player_id FROM logins WHERE token_hash = ?");
const selectLastId = query("SELECT last_id FROM clients WHERE player_id = ? AND client = ?");
const selectState = query(`
  SELECT format(
    '{"player":{"id":"%d","name":%s,"guest":false},"loft":${loft.pattern},"birds":{%s},"nests":{}}',
    player_id, json_quote(keeper), ${loft.values},
    (SELECT group_concat(format('"%d":${bird.pattern}', id, ${bird.values}))
     FROM birds WHERE birds.player_id = lofts.player_id))
  FROM lofts WHERE player_id = ?`);
const updateName = db.prepare("UPDATE birds SET name = ? WHERE player_id = ? AND id = ?");
const upsertLastId = db.prepare(`
  INSERT INTO clients VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET last_id = excluded.last_id`);
const begin = db.prepare("BEGIN IMMEDIATE");
const commit = db.prepare("COMMIT");

let waiting = [];

function commitAndRelease() {
  commit.run();
  const released = waiting;
  waiting = [];
  for (const release of released) release();
}

// Undefined if the cookie is nobody's.
export function findSession(cookie, client) {
  const player = selectPlayer(hashOfCookie(cookie ?? ""));
  if (player === undefined || !/^[\w.-]{1,64}$/.test(client ?? "")) return undefined;
  return { player, client, lastId: selectLastId(player, client) ?? 0 };
}

export const loadStateJson = (session) => selectState(session.player);

export function saveName(session, id, birdId, name, afterCommit) {
  if (waiting.length === 0) {
    begin.run();
    setImmediate(commitAndRelease);
  }
  updateName.run(name, session.player, Number(birdId));
  upsertLastId.run(session.player, session.client, id);
  session.lastId = id;
  waiting.push(afterCommit);
}
