// Times everything that can be asked of a realm, for new lofts and old, into one table.

import { execFileSync, spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { LOFTD } from "../../tests/e2e/support/daemon.mjs";
import { newGuest, PASSWORD, Player } from "../../tests/e2e/support/player.mjs";
import { COHORT, growOld, rareChances } from "./lofts.mjs";
import { daemon, daemonCpuNs } from "./timing.mjs";

const FIRST_KEEPERS = { new: 1, old: 11 };
const CLOCK_WAITS = "UPDATE realm SET wall_ms = unixepoch() * 1000;";
const KEEPER_COLUMNS = ["owner", "player", "seller", "keeper", "name"];
const FLOCK = { birds: [{ breed: "racing_homer" }, { breed: "satinette" }] };
const INPUTS = {
  odds: FLOCK,
  simulate: FLOCK,
  cross: { cock: { colour: ["ash_red", "blue"] }, hen: {} },
  lab: { experiment: "swing", length_m: 3, amplitude_deg: 90 },
};

const REALM_ORDERS = [
  ...["status", "health", "metrics", "settings", "reports", "removed-names", "address-bans"].map(
    (order) => [order],
  ),
  ["announce", "Good flying!"],
  ["announce-restart", "5"],
  ["unannounce"],
  ["set", "name", "Rooftops"],
  ["invite"],
  ["invites"],
  ["uninvite", "1"],
  ["ban-address", "192.0.2.1"],
  ["unban-address", "192.0.2.1"],
];

/** For each request and case: { mean, worst, commit } in µs, or null if it was never reached. */
const table = new Map();
let column;

function record(request, cost) {
  table.set(request, { ...table.get(request), [column]: cost });
}

async function timeRoute(player, method, path, body, runs = 1) {
  const costs = [];
  while (costs.length < runs) {
    const before = daemonCpuNs();
    const { outcome } = await player.request(method, path, { content: JSON.stringify(body) });
    if (outcome !== "200") {
      throw new Error(`${path}: ${outcome}`);
    }
    await daemon.idle();
    costs.push((daemonCpuNs() - before) / 1000);
  }
  const mean = costs.reduce((sum, cost) => sum + cost) / runs;
  record(`${method} ${path}`, { mean, worst: Math.max(...costs) });
}

/** Counts the program's CPU time and any daemon's, and gives what it printed. */
function timeProgram(request, command, input) {
  const daemonUs = () => (daemon.running ? daemonCpuNs() / 1000 : 0);
  const before = daemonUs();
  const timed = ["-c", 'TIMEFORMAT="%U %S"; time "$@"', "bash", ...command];
  const options = { input: JSON.stringify(input), encoding: "utf8", maxBuffer: 1e8 };
  const { status, stdout, stderr } = spawnSync("bash", timed, options);
  if (status !== 0) {
    throw new Error(`${request}: ${stdout}${stderr}`);
  }
  const [user, system] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  record(request, { mean: (user + system) * 1e6 + daemonUs() - before });
  return stdout;
}

function timeOnFile(subcommand, ...words) {
  const request = subcommand === "admin" ? `loftd admin ${words[0]}` : `loftd ${subcommand}`;
  return timeProgram(request, [LOFTD, subcommand, "--db", daemon.database, ...words]);
}

/** Whatever the help lists has a row, so that one which is not timed is reported. */
function expectCommandsOf(...words) {
  const help = execFileSync(LOFTD, [...words, "--help"], { encoding: "utf8" });
  for (const [, command] of help.matchAll(/^ {2}(?!admin )([a-z][a-z-]*) /gm)) {
    record(["loftd", ...words, command].join(" "), null);
  }
}

function timeCommands(age) {
  const first = FIRST_KEEPERS[age];
  daemon.sql(rareChances(first) + (age === "old" ? growOld(first) : "") + CLOCK_WAITS);
  const costs = execFileSync("build/bench-commands", [daemon.database, first, COHORT], {
    stdio: "pipe", // or the realm's log would bury the table
  });
  for (const [type, cost] of Object.entries(JSON.parse(costs))) {
    record(type, cost);
  }
  daemon.sql(CLOCK_WAITS);
}

function timeViews(keeper) {
  const views = daemon.sql(`
    SELECT views.name, json_group_array(fields.name) AS fields
    FROM sqlite_schema AS views, pragma_table_info(views.name) AS fields
    WHERE views.name GLOB 'admin_*' GROUP BY views.name`);
  for (const { name, fields } of views) {
    const field = KEEPER_COLUMNS.find((each) => JSON.parse(fields).includes(each));
    if (keeper && !field) {
      continue;
    }
    const query = `SELECT * FROM ${name}${keeper ? ` WHERE ${field} = '${keeper}'` : ""}`;
    const command = ["sqlite3", "-readonly", daemon.database, ".output /dev/null", query];
    timeProgram(`${name}, ${keeper ? "one keeper's" : "all"}`, command);
  }
}

async function timeWaysBackIn(player, name) {
  const password = PASSWORD;
  await timeRoute(player, "POST", "/api/recovery-code", { password });
  const { recovery_code } = (await player.post("/api/recovery-code", { password })).body;
  await timeRoute(player, "POST", "/api/recover", { name, code: recovery_code, password });
  const code = timeOnFile("admin", "login-link", name).trim().split("/").at(-1);
  await timeRoute(player, "POST", "/api/read-link", { code }, 20);
  await timeRoute(player, "POST", "/api/use-link", { code, password });
  await timeRoute(player, "GET", "/api/logins", undefined, 20);
  await timeRoute(player, "POST", "/api/end-logins", {});
}

async function timeOwnRoutes(name) {
  const printed = timeOnFile("admin", "reset-password", name);
  const password = printed.trim().split(/\s/).at(-1);
  const player = new Player(daemon);
  await timeRoute(player, "POST", "/api/login", { name, password });
  await timeRoute(player, "GET", "/api/me", undefined, 20);
  await timeRoute(player, "POST", "/api/export", {}, 5);
  await timeRoute(player, "POST", "/api/password", { current: password, password: PASSWORD });
  await timeWaysBackIn(player, name);
  await timeRoute(player, "POST", "/api/logout", {});
  await player.logIn(name);
  await timeRoute(player, "POST", "/api/delete", { password: PASSWORD });
}

/** SQL that gives a keeper an address, a strain, and a line of chat that has been reported. */
function misconduct(keeper) {
  return `
    UPDATE lofts SET strain = 'Spam' WHERE player_id = ${keeper};
    INSERT INTO addresses VALUES (${keeper}, ${keeper}, unixepoch(), 0);
    INSERT INTO chat (happened_at, kind, player_id, text) VALUES (unixepoch(), 'said', ${keeper}, 'Spam');
    INSERT INTO reports (happened_at, line, player_id, text)
      VALUES (unixepoch(), last_insert_rowid(), ${keeper}, 'Spam');`;
}

function timeModeration(keeper) {
  const name = `keeper ${keeper}`;
  const [{ report, line, bird }] = daemon.sql(`
    SELECT max(id) AS report, line, (SELECT id FROM birds
      WHERE player_id >= ${keeper} AND status = 'home' ORDER BY player_id) AS bird FROM reports`);
  for (const order of [
    ["close-report", report],
    ["unsay", line],
    ["tell", name, "Please read the rules."],
    ["take", name, 5],
    ["rename-bird", bird],
    ["rename-pet", name, "macaw"],
    ["rename-strain", name],
    ...["unsay-all", "reset-names", "ban-addresses-of", "ban", "unban", "mute", "unmute"].map(
      (act) => [act, name],
    ),
  ]) {
    timeOnFile("admin", ...order.map(String));
  }
}

function timeOrders(keeper) {
  const name = `keeper ${keeper}`;
  timeOnFile("admin", "grant", name, "5");
  timeOnFile("admin", "role", name, "none");
  timeOnFile("admin", "show", name);
  timeOnFile("admin", "export", name);
  timeModeration(keeper);
  timeOnFile("admin", "rename", name, "Renamed");
  timeOnFile("admin", "allow-name", name);
  timeOnFile("admin", "delete", "Renamed");
}

/** What concerns no loft in particular. It stops the daemon. */
async function timeRealm() {
  for (const path of ["/", "/healthz", "/api/catalog"]) {
    await timeRoute(new Player(daemon), "GET", path, undefined, 20);
  }
  await timeRoute(new Player(daemon), "POST", "/api/guest", {});
  await timeRoute(new Player(daemon), "POST", "/api/signup", { name: "Ada", password: PASSWORD });
  await timeRoute(await newGuest(daemon), "POST", "/api/claim", {
    name: "Bea",
    password: PASSWORD,
  });
  timeViews();
  for (const order of REALM_ORDERS) {
    timeOnFile("admin", ...order);
  }
  timeProgram("loftd breeds", [LOFTD, "breeds"]);
  for (const [subcommand, input] of Object.entries(INPUTS)) {
    timeProgram(`loftd ${subcommand}`, [LOFTD, subcommand, "-"], input);
  }
  const backup = `${daemon.database}.backup`;
  timeOnFile("admin", "diagnostics");
  timeOnFile("doctor");
  timeOnFile("check");
  timeOnFile("backup", backup);
  timeOnFile("admin", "backup");
  await daemon.stop();
  timeOnFile("restore", backup);
  rmSync(backup);
}

/** Takes and leaves the daemon stopped. */
export async function timeEverything(size) {
  column = `${size}, new`;
  expectCommandsOf();
  expectCommandsOf("admin");
  for (const [age, first] of Object.entries(FIRST_KEEPERS)) {
    column = `${size}, ${age}`;
    timeCommands(age);
    daemon.sql(misconduct(first + 1));
    await daemon.start({ "backup-interval-s": 0 });
    record("loftd serve", { mean: daemonCpuNs() / 1000 });
    timeViews(`keeper ${first}`);
    await timeOwnRoutes(`keeper ${first}`);
    timeOrders(first + 1);
    await daemon.stop();
  }
  column = `${size}, new`;
  await daemon.start();
  await timeRealm();
}

function cell(cost) {
  if (!cost) {
    return cost === null ? "never reached" : "";
  }
  const figures = [cost.mean, cost.worst, cost.commit].filter((each) => each !== undefined);
  return figures.map(Math.round).join(" / ");
}

export function printEverything() {
  const columns = ["small, new", "small, old", "large, new", "large, old"];
  const highest = (costs) => Math.max(...Object.values(costs).map((cost) => cost?.mean ?? 0));
  const rows = [...table].sort(([, one], [, other]) => highest(other) - highest(one));
  const print = (label, cells) =>
    console.log(label.padEnd(32) + cells.map((text) => text.padStart(22)).join(""));
  print("CPU, µs: mean / worst / commit", columns);
  for (const [request, costs] of rows) {
    const cells = columns.map((each) => cell(costs[each]));
    print(request, cells);
  }
  const missed = rows.filter(([, costs]) => Object.values(costs).includes(null));
  console.log(`Never reached in some case: ${missed.map(([name]) => name).join(", ") || "none"}`);
}
