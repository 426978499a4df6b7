// Several named keepers in one realm, whose clock moves only as far as a test says. The first has
// birds 1 to 6, the second 7 to 12, and so on. Each one's first two are a Racing Homer cock and hen.

import { startDaemon } from "./daemon.mjs";
import { newPlayer } from "./player.mjs";
import { clockReads, coinsBecome, FIXED_DICE, restage } from "./staging.mjs";

export const NAMES = ["Odette", "Piet", "Rosa", "Sami", "Tove", "Umar", "Vera", "Wim", "Xena"];
export const PURSE = 1000;
export const SEASON_MS = 7 * 86_400_000;
/** The first race of a realm, and the first show. */
export const RACE = { starts: 600_000, ends: 690_000 };
export const SHOW = { starts: 300_000, ends: 339_000 };

/** SQL that gives a bird this value for each stat and potential. */
export function statsBecome(bird, value) {
  const stats = ["speed", "stamina", "navigation", "power", "intelligence"];
  const settings = stats.map((stat) => `${stat} = ${value}, ${stat}_potential = ${value}`);
  return `UPDATE birds SET ${settings.join(", ")} WHERE id = ${bird};`;
}

/** SQL that makes a bird one from its own loft's nest, of unknown parents. */
export function homeBred(bird) {
  return `UPDATE birds SET origin = 'bred', breeder = player_id WHERE id = ${bird};`;
}

/** SQL after which every pair's chicks are blue bars, and the keepers know nothing of any gene. */
export const ALL_BLUE_BARS = `
  UPDATE birds SET genes_from_sire = '++++++++++',
    knowledge = CAST(printf('%.*c', length(knowledge), char(1)) AS BLOB),
    genes_from_dam = iif(sex = 'hen', '---+++++++', '++++++++++');`;

/** SQL that makes a bird one that its keeper lost so many days ago. */
export function lostFor(bird, days) {
  return `UPDATE lofts SET day = max(day, ${days + 1})
            WHERE player_id = (SELECT player_id FROM birds WHERE id = ${bird});
          UPDATE birds SET status = 'lost', lost_on_day = day - ${days} FROM lofts
            WHERE lofts.player_id = birds.player_id AND id = ${bird};`;
}

/** SQL that turns a bird at home into a waiting likeness of another keeper's lost one. */
export function sighted(likeness, lost, { caught = false } = {}) {
  return `UPDATE birds SET status = 'stray' WHERE id = ${likeness};
          INSERT INTO strays (player_id, bird, leaves_on_day, frightened, ringed_bird,
                              ringed_keeper, caught)
            SELECT player_id, id, day + 2, 0, ${lost},
              (SELECT player_id FROM birds WHERE id = ${lost}), ${Number(caught)}
            FROM birds JOIN lofts USING (player_id) WHERE id = ${likeness};`;
}

/** SQL that has every waiting stray feeding under the Trap, where a pull of the cord catches it. */
export const STRAYS_UNDER_THE_TRAP = `
  INSERT INTO attempts SELECT player_id, bird, 1, 0, 0, 3, 10, 'feeding', 'feeding', 0 FROM strays;`;

class Town {
  constructor(daemon, players) {
    this.daemon = daemon;
    this.players = players;
  }

  /** A new tab for each keeper. */
  connect() {
    return Promise.all(this.players.map((player) => player.connect()));
  }

  /** Restarts the realm with its clock at this time. For the lofts, no time has passed. */
  skipTo(realmMs, sql = "", flags = {}) {
    const loftsWait = `UPDATE lofts SET accounted_ms = ${realmMs}, day_ms = 0, carried_ms = 0;`;
    return restage(this.daemon, clockReads(realmMs) + loftsWait + sql, flags);
  }

  /** Restarts the realm after everyone has been away for so long. */
  absence(seconds) {
    return restage(this.daemon, `UPDATE realm SET clock_ms = clock_ms + ${seconds * 1000};`);
  }

  /** The sum of each reason in a keeper's ledger, less the founding and the feed. */
  ledgerOf(name) {
    const rows = this.daemon.sql(`
      SELECT reason, sum(amount) AS amount FROM admin_ledger
      WHERE player = '${name}' AND reason NOT IN ('founding', 'feed') GROUP BY reason`);
    return Object.fromEntries(rows.map(({ reason, amount }) => [reason, amount]));
  }

  ownersOf(bird) {
    return this.daemon.sql(`SELECT owner FROM admin_birds WHERE id = ${bird}`).map((b) => b.owner);
  }
}

/** Each keeper has the Trap, 1,000 coins and an open market. The luck is the same in every run. */
export async function newTown(t, count, sql = "", flags = {}) {
  const daemon = await startDaemon(t, { "market-from-day": 1, ...flags });
  const players = [];
  while (players.length < count) {
    players.push(await newPlayer(daemon, NAMES[players.length] ?? `Keeper ${players.length + 1}`));
  }
  const town = new Town(daemon, players);
  const settled = `${FIXED_DICE} UPDATE lofts SET has_trap = 1;`;
  await town.skipTo(0, coinsBecome(PURSE) + settled + sql);
  return town;
}
