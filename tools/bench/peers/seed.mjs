// Makes the references' database from the snapshots of a prepared realm.
// Usage: node seed.mjs ROSTER STATES DATABASE

import { createReadStream, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import Database from "better-sqlite3";
import { birdFields, loftFields } from "./fields.mjs";
import { hashOfCookie } from "./logins.mjs";

const [rosterPath, statesPath, databasePath] = process.argv.slice(2);
const db = new Database(databasePath);
db.exec(`
  CREATE TABLE logins (token_hash BLOB PRIMARY KEY, player_id INTEGER) WITHOUT ROWID;
  CREATE TABLE clients (player_id INTEGER, client TEXT, last_id INTEGER,
    PRIMARY KEY (player_id, client)) WITHOUT ROWID;
  CREATE TABLE lofts (player_id INTEGER PRIMARY KEY, keeper, ${Object.keys(loftFields)});
  CREATE TABLE birds (player_id INTEGER, id INTEGER, ${Object.keys(birdFields)},
    PRIMARY KEY (player_id, id)) WITHOUT ROWID;
`);

// A field that only loftd has is left out, which can only favour the references.
function inserter(table, fields) {
  const names = Object.keys(fields);
  const insert = db.prepare(`INSERT INTO ${table} VALUES (?, ?, ${names.map(() => "?")})`);
  const stored = (value) => (typeof value === "number" ? BigInt(value) : value);
  return (player, key, object) => {
    const gone = names.find((name) => !(name in object));
    if (gone) throw new Error(`fields.mjs has ${gone}, which loftd's ${table} no longer have`);
    const values = names.map((name) =>
      ["boolean", "json"].includes(fields[name]) ? JSON.stringify(object[name]) : object[name],
    );
    insert.run([player, key, ...values].map(stored));
  };
}

const addLoft = inserter("lofts", loftFields);
const addBird = inserter("birds", birdFields);
const addLogin = db.prepare("INSERT INTO logins VALUES (?, ?)");
const roster = readFileSync(rosterPath, "utf8").split("\n").values();

db.exec("BEGIN");
for await (const line of createInterface(createReadStream(statesPath))) {
  const { player, loft, birds } = JSON.parse(line);
  const [cookie] = roster.next().value.split("\t");
  addLogin.run(hashOfCookie(cookie), BigInt(player.id));
  addLoft(Number(player.id), player.name, loft);
  for (const [id, bird] of Object.entries(birds)) addBird(Number(player.id), id, bird);
}
db.exec("COMMIT");
db.close();
