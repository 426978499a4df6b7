// SQL that prepares some of bench-populate's lofts, in which keeper N has birds 6N - 5 to 6N.

import { drawnBy } from "../../tests/e2e/support/rings.mjs";
import { lostFor, sighted } from "../../tests/e2e/support/town.mjs";

export const COHORT = 8;
const DAYS = 1800;
const GENERATIONS = 100;
const BROOD = 20; // birds in a generation
const PRESENT = 44; // beside the six starters
const COLOURS = ["blue", "silver", "ash_red", "ash_yellow", "brown", "khaki"].flatMap((ground) =>
  ["bar", "chequer", "t_pattern", "barless"].map((pattern) => `${ground}_${pattern}`),
);
const BRED = GENERATIONS * BROOD + PRESENT;

function among(first) {
  return `player_id BETWEEN ${first} AND ${first + COHORT - 1}`;
}

/** One of the two open easy orders always asks for chequer, grizzle or spread. */
function bredToOrder(first) {
  const genes = "iif(id % 2, '+++C++G+++', '++++S+G+++')";
  return `
    UPDATE birds SET origin = 'bred', breeder = player_id, sex = 'cock', knowledge = x'00',
      dna_tested = 1, genes_from_sire = ${genes}, genes_from_dam = '++++++++++'
      WHERE ${among(first)} AND id IN (6 * player_id - 1, 6 * player_id);`;
}

/** A full page of rings on each wall, a caught bird, and another that waits. */
function winnings(first) {
  const stages = [...Array(24).fill("sent_home"), "caught", "waiting"];
  const winners = Array.from({ length: COHORT }, (_, place) => first + place);
  const draw = (winner) => stages.map((stage) => drawnBy(winner, 6 * (winner + 60) - 4, stage));
  return `DELETE FROM drawn_birds WHERE ${among(first)}; ${winners.flatMap(draw).join("")}`;
}

/** Their streets have flown a week of mixes, and the last three of them have since lost their roofs. */
function aWeekOfMixes(first) {
  return `
    INSERT INTO mixes (street, street_name, round, last_event, winner)
      SELECT id, name, 1 + value / 4, 0, value % 2 FROM generate_series(0, 55), streets
      WHERE round = 0 AND id IN (SELECT street FROM roofs WHERE ${among(first)}) ORDER BY id, value;
    INSERT INTO mix_sides
      SELECT id, roof % 2, roof, player_id, NULL, 'cut drop climb', 70, 70, 70, roof, roof, roof
      FROM mixes JOIN roofs USING (street)
      WHERE roof / 2 = id % 4 AND id NOT IN (SELECT mix FROM mix_sides);
    UPDATE streets SET round = 14 WHERE id IN (SELECT street FROM mixes);
    UPDATE roofs SET player_id = NULL, calls = NULL
      WHERE ${among(first)} AND player_id >= ${first + COHORT - 3} AND roof > 0;`;
}

/**
 * Brings within reach what takes long play: a decoration, a trick, mail, two ringed strays,
 * birds for an order, and neighbours' birds.
 */
export function rareChances(first) {
  const [lost, otherLost] = [6 * (first + 50) - 5, 6 * (first + 51) - 5];
  return `
    DELETE FROM away_reports WHERE ${among(first)};
    DELETE FROM strays WHERE ${among(first)};
    DELETE FROM birds WHERE status = 'stray' AND ${among(first)};
    UPDATE lofts SET decorations = 'bunting', unread_mail = 1, day_ms = 0, carried_ms = 0,
      accounted_ms = (SELECT clock_ms FROM realm) - 120000 WHERE ${among(first)};
    UPDATE pets SET wave_skill = 100 WHERE ${among(first)};
    ${bredToOrder(first)}
    ${aWeekOfMixes(first)}
    ${winnings(first)}
    ${lostFor(lost, 30)} ${sighted(6 * first, lost, { caught: true })}
    ${lostFor(otherLost, 30)} ${sighted(6 * first + 1, otherLost)}`;
}

/** Each bird's parents are of the generation before. All but the last 44 have departed. */
function pedigrees(first) {
  const parents = `base + (min(value / ${BROOD}, ${GENERATIONS}) - 1) * ${BROOD}`;
  return `
    CREATE TEMP TABLE bred AS
      SELECT birds.*, value,
        (SELECT last_bird_id FROM realm) + 1 + (player_id - ${first}) * ${BRED} AS base
      FROM birds, generate_series(0, ${BRED - 1}) WHERE ${among(first)} AND id = 6 * player_id - 5;
    UPDATE bred SET id = base + value, sex = iif(value % 2, 'hen', 'cock'), status = 'home',
      genes_from_sire = '++++++++++', genes_from_dam = iif(value % 2, '---+++++++', '++++++++++'),
      knowledge = x'00', dna_tested = 1, bond = 100, departed_on_day = 0;
    UPDATE bred SET origin = 'bred', breeder = player_id, sire = ${parents} + value * 6 % ${BROOD},
      dam = ${parents} + value / 2 * 2 % ${BROOD} + 1 WHERE value >= ${BROOD};
    UPDATE bred SET status = iif(value % 20, 'sold', 'retired'),
      departed_on_day = 1 + value * ${DAYS} / ${BRED}, hatched_on_day = value * ${DAYS} / ${BRED} - 99
      WHERE value < ${BRED - PRESENT};
    ALTER TABLE bred DROP value;
    ALTER TABLE bred DROP base;
    INSERT INTO birds SELECT * FROM bred;
    INSERT INTO lineage SELECT id, sire, dam, inbreeding FROM bred WHERE sire;
    UPDATE realm SET last_bird_id = (SELECT max(id) FROM bred);`;
}

/** The 720 days that are kept, with ten events and four payments in each. */
function histories(first) {
  const entries = (each) => `
    (SELECT last_entry_id FROM realm) + 1 + value, unixepoch(), ${DAYS - 720} + value / ${each}`;
  const lofts = (each) => `lofts, generate_series(0, ${720 * each - 1}) WHERE ${among(first)}`;
  return `
    INSERT INTO events (player_id, id, happened_at, day, kind, away, bird_id, name, breed, amount)
      SELECT player_id, ${entries(10)}, iif(value % 10, 'sold', 'day'), 0, 6 * player_id, 'Pip',
        'helmet', 20 FROM ${lofts(10)};
    UPDATE realm SET last_entry_id = last_entry_id + 7200;
    INSERT INTO ledger SELECT player_id, ${entries(4)}, iif(value % 2, -20, 20),
      iif(value % 2, 'feed', 'dealer') FROM ${lofts(4)};
    UPDATE realm SET last_entry_id = last_entry_id + 7200;`;
}

/** One on every bird. */
function notes(first) {
  return `
    REPLACE INTO bird_notes SELECT player_id, id, hex(zeroblob(100)) FROM birds WHERE ${among(first)};`;
}

/**
 * Every bird on offer is of another keeper's strain and has a note, and keepers from all over the
 * realm share 24 colours of every breed in the register.
 */
export function strainsEverywhere(accounts) {
  return `
    UPDATE lofts SET strain = 'Strain ' || player_id;
    UPDATE birds SET origin = 'bred', breeder = 1 + id * 7919 % ${accounts} WHERE price > 0;
    INSERT INTO bird_notes SELECT player_id, id, hex(zeroblob(100)) FROM birds WHERE price > 0;
    INSERT INTO colour_register (breed, colour, player_id, bird, hatched_at)
      SELECT breed, value, 1 + row_number() OVER () * 7919 % ${accounts}, 0, unixepoch()
      FROM breeds, json_each('${JSON.stringify(COLOURS)}');`;
}

/** Five years old, with 50 perches filled. */
export function growOld(first) {
  return `
    UPDATE lofts SET day = day + ${DAYS}, perches = 50, nest_boxes = 5 WHERE ${among(first)};
    UPDATE birds SET hatched_on_day = hatched_on_day + ${DAYS} WHERE ${among(first)};
    UPDATE strays SET leaves_on_day = leaves_on_day + ${DAYS} WHERE ${among(first)};
    ${pedigrees(first)} ${histories(first)} ${notes(first)}`;
}
