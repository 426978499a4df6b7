// The realm in the pictures: Odette, some weeks into her career, and six neighbours.

import { copyFileSync } from "node:fs";
import { HEDGEHOG, MACAW } from "../../tests/e2e/support/pets.mjs";
import { newPlayer } from "../../tests/e2e/support/player.mjs";
import { clockReads, coinsBecome, restage } from "../../tests/e2e/support/staging.mjs";
import { newTown } from "../../tests/e2e/support/town.mjs";
import { idOf, PRIZE_IDS, SITTERS } from "./birds.mjs";

const DECORATIONS = "flower_boxes bunting lanterns weathervane dovecote";

const ESTABLISHED = `
  ${coinsBecome(2400)}
  UPDATE lofts SET day = 13, perches = 16, nest_boxes = 2, strays_caught = 9, race_wins = 1,
    first_rosettes = 2, second_rosettes = 1, decorations = '${DECORATIONS}',
    on_show = '${DECORATIONS}',
    goals = 'fly_flock buy_trap tame_bird first_catch first_toss first_race club_win show_win',
    breeds_caught = 'jacobin archangel ice_pigeon frillback',
    breeds_owned = (SELECT group_concat(breed, ' ') FROM breeds
                    WHERE rarity = 'common' OR breed IN (SELECT breed FROM birds))
    WHERE player_id = 1;`;

/** With the tests' dice, day 24 is clear. */
const FINE_AFTERNOON = `
  DELETE FROM away_reports;
  UPDATE birds SET condition = 100;
  UPDATE lofts SET day = 24, day_ms = 76000;`;

/** The macaw has full bowls, in the afternoon's light. */
const MACAW_IS_SERVED = `
  UPDATE pets SET minute = 16 * 60, satiety = 100, bowl_1_g = 20, bowl_2_g = 20, bowl_3_g = 40
    WHERE species = 'macaw';`;

async function adopt(tab, pet, items) {
  await tab.play("pet.adopt", pet);
  for (const item of items) {
    await tab.play("pet.buy", { species: pet.species, item });
  }
}

async function settleIn(tab) {
  for (const name of ["Bram", "Hetty", "Rusty", "Pepper"]) {
    await tab.play("shop.buy", { item: "dna_test", bird: idOf(name) });
  }
  await tab.play("nest.pair", { cock: idOf("Rusty"), hen: idOf("Pepper") });
}

export async function adoptMacaw({ town, odette }) {
  await adopt(odette, { ...MACAW, coat: "scarlet", name: "Rio" }, ["rope", "bells", "ferns"]);
  await restage(town.daemon, MACAW_IS_SERVED);
}

export async function adoptHedgehog({ odette }) {
  await adopt(odette, { ...HEDGEHOG, coat: "brown", name: "Bo" }, ["scarf", "flower"]);
  for (const food of ["raspberries", "mealworms"]) {
    await odette.play("pet.feed", { ...HEDGEHOG, food });
  }
}

/** Gives the town, with a `newcomer` and `rewind(sql)`, which restarts it from this moment. */
export async function stageRealm(t) {
  const town = await newTown(t, 1 + PRIZE_IDS.length, SITTERS + ESTABLISHED);
  const { daemon, players } = town;
  await settleIn(await players[0].connect());
  await town.absence(6 * 120 + 1);
  await players[0].connect();
  await town.skipTo(1_200_000, FINE_AFTERNOON);
  town.newcomer = await newPlayer(daemon, "Wim");

  const negative = `${daemon.database}.staged`;
  await daemon.stop();
  copyFileSync(daemon.database, negative);
  town.rewind = async (sql) => {
    if (daemon.running) {
      await daemon.stop();
    }
    copyFileSync(negative, daemon.database);
    await restage(daemon, clockReads("clock_ms") + sql);
  };
  return town;
}
