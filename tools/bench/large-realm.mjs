// Times a realm of 100,000 accounts: its market, races, streets, Derby and chat, what an admin does to it, and
// what a player feels of that. Then it times every request there, beside a realm of 100, and the
// console.

import { execFile } from "node:child_process";
import { rmSync, statSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { promisify } from "node:util";
import { LOFTD } from "../../tests/e2e/support/daemon.mjs";
import { newGuest, Player } from "../../tests/e2e/support/player.mjs";
import { idleEntries, restage } from "../../tests/e2e/support/staging.mjs";
import { roundDueMs } from "../../tests/e2e/support/street.mjs";
import { SEASON_MS } from "../../tests/e2e/support/town.mjs";
import { BUSY_YEAR } from "./community.mjs";
import { timeConsole } from "./console.mjs";
import { strainsEverywhere } from "./lofts.mjs";
import { cleanUp, daemon, longestWaitDuring } from "./timing.mjs";
import { printEverything, timeEverything } from "./wide.mjs";
import {
  derbyIsSettled,
  raceIsSettled,
  roundIsFlown,
  timeChat,
  timeDerbyResults,
  timeForecasts,
  timeSearches,
  timeStrains,
  timeStreet,
  timeStreetTalk,
} from "./world.mjs";

const FEW_ACCOUNTS = 100;
const ACCOUNTS = 100_000;
const LISTENERS = 5000;
const LONG_LEDGER = 108_000;
const run = promisify(execFile);

async function report(label, action) {
  const began = performance.now();
  await action();
  console.log(`${label.padEnd(64)} ${(performance.now() - began).toFixed(0).padStart(6)} ms`);
}

async function reportStall(label, activity) {
  const longest = await longestWaitDuring(() => report(label, activity));
  console.log(`  the longest wait for a reply, then and just after: ${longest.toFixed(1)} ms`);
}

function loftd(subcommand, ...words) {
  return run(LOFTD, [subcommand, "--db", daemon.database, ...words]);
}

/** Replaces the stopped daemon's realm, and gives the players who have entered a race. */
async function populate(accounts) {
  rmSync(daemon.database);
  const { stdout } = await run("build/bench-populate", [daemon.database, String(accounts)], {
    maxBuffer: 1e7,
  });
  daemon.sql(`${strainsEverywhere(accounts)} UPDATE realm SET wall_ms = unixepoch() * 1000`);
  console.log(`${accounts} accounts: ${(statSync(daemon.database).size / 1e6).toFixed(0)} MB`);
  return stdout
    .trim()
    .split("\n")
    .map((cookie) => Object.assign(new Player(daemon), { cookie }));
}

/** From a few seconds before its start until the last bird is home. Every loft is asleep. */
async function timeRace(racers) {
  await daemon.stop();
  daemon.sql(`UPDATE realm SET wall_ms = unixepoch() * 1000,
                               clock_ms = (SELECT min(starts_ms) FROM heats) - 30000`);
  await daemon.start({ "time-scale": 10 });
  await reportStall(`a race of ${racers.length} entries, at ten times the speed`, () =>
    raceIsSettled(racers[0]),
  );
  await daemon.stop();
  await daemon.start({ "time-scale": 1 });
}

/** From three seconds before the week's last round until the last street has flown it. */
async function timeRound(last) {
  await daemon.stop();
  daemon.sql(`UPDATE realm SET wall_ms = unixepoch() * 1000, clock_ms = ${roundDueMs(14) - 3000};
              UPDATE streets SET round = max(round, 13)`);
  await daemon.start();
  await reportStall(`a round of mixes for ${ACCOUNTS} lofts`, () => roundIsFlown(last));
  await timeStreet(last);
}

/** From three seconds before the season's end until the last bird has its place. */
async function timeDerby(racers) {
  await daemon.stop();
  daemon.sql(`UPDATE realm SET wall_ms = unixepoch() * 1000, clock_ms = ${SEASON_MS - 3000}`);
  await daemon.start();
  await reportStall(`a Derby of ${racers.length} entries`, () => derbyIsSettled(racers[0]));
  await timeDerbyResults(racers[0], racers.length);
  await daemon.stop();
}

/** In the daemon's own realm, which must be new. */
async function timeLongLedger() {
  const keeper = await newGuest(daemon);
  await restage(daemon, idleEntries(LONG_LEDGER));
  // In another process, so that reading them does not delay this one's player.
  const downloads = `
    const request = { method: "POST", body: "{}", headers: { cookie: "${keeper.cookie}" } };
    for (let count = 0; count < 30; count++) {
      fetch("${daemon.url}/api/export", request).then((answer) => {
        process.exitCode ||= Number(!answer.ok);
        return answer.arrayBuffer();
      });
    }`;
  await reportStall(`30 exports at once of ${LONG_LEDGER} ledger rows`, () =>
    run(process.execPath, ["-e", downloads]),
  );
  await reportStall("deleting that account", () => keeper.post("/api/delete"));
}

async function scheduledBackup() {
  while (!daemon.stderr.includes("event=backup ")) {
    await pause(20);
  }
}

try {
  await timeLongLedger();
  await daemon.stop();
  await populate(FEW_ACCOUNTS);
  await timeEverything("small");

  const racers = await populate(ACCOUNTS);
  await report("start, until it listens", () =>
    daemon.start({ "backup-interval-s": 0, "chat-lines-per-minute": 0 }),
  );
  await timeSearches(racers[0]);
  await timeStrains(racers[0]);
  await timeStreetTalk(racers[0]);
  await timeForecasts(racers[0]);
  await timeChat(racers.slice(0, LISTENERS));
  await timeRace(racers);
  await reportStall("nothing", () => pause(5000));
  await reportStall("loftd check", () => loftd("check"));
  await reportStall("loftd backup", () => loftd("backup", `${daemon.database}.copy`));

  await daemon.stop();
  await daemon.start({ "backup-interval-s": 3 });
  await reportStall("3 s, and then a scheduled backup", scheduledBackup);

  await daemon.stop();
  await timeEverything("large");
  printEverything();
  await timeRound(racers.at(-1));
  await timeDerby(racers);

  daemon.sql(BUSY_YEAR);
  await timeConsole(racers[0]);
} finally {
  await cleanUp();
}
