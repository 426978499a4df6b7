// A realm with a row in every table but those of UNFILLED_TABLES.

import { admin } from "./admin.mjs";
import { startDaemon } from "./daemon.mjs";
import { HEDGEHOG, MACAW } from "./pets.mjs";
import { newPlayer } from "./player.mjs";
import { drawnBy } from "./rings.mjs";
import { FIXED_DICE, NEWEST_BIRD_STRAYS, restage, timePasses } from "./staging.mjs";

/** They need a loft that is set aside, a keeper who is banned, or writes that are deferred. */
export const UNFILLED_TABLES = [
  "quarantine",
  "hidden_standings",
  "pending_writes",
  "pending_statements",
  "unwritten_lofts",
];

const A_RACE_WON = `
  INSERT INTO standings VALUES (1, 'racing', 1, 10, 1);
  INSERT INTO standing_counts VALUES (1, 'racing', 10, 1);
  INSERT INTO records VALUES ('club', 1200, 1, 'Pip');`;

const A_DERBY_ENTERED = `
  INSERT INTO derbies VALUES (1, 'open', 1);
  INSERT INTO derby_runners (season, player_id, bird, name, breed, is_cross, sex, genes_from_sire,
      genes_from_dam, form, velocity)
    SELECT 1, 1, id, name, breed, 0, sex, genes_from_sire, genes_from_dam, 60, 1200
    FROM birds WHERE id = 2;`;

// Odette left a street in an earlier week, and has lost a mix on her present one.
const A_MIX_LOST = `
  INSERT INTO street_leavers VALUES (1, 0);
  UPDATE streets SET round = 1;
  INSERT INTO mixes (street, street_name, round, last_event, winner, drawn)
    SELECT id, name, round, 0, 1, 0 FROM streets;
  INSERT INTO mix_sides VALUES (1, 0, 0, 1, NULL, 'cut drop climb', 20, 20, 20, 0, 0, 0),
    (1, 1, 2, NULL, NULL, 'cut drop climb', 80, 80, 80, 0, 0, 0);
  INSERT INTO mix_birds SELECT 1, 0, 0, id, name, breed, 0, sex, genes_from_sire, genes_from_dam, NULL
    FROM birds WHERE id = 2;`;

// Its id is far ahead, so that those of the birds to come are as they would be without it.
const A_RING_WON = `${drawnBy(1, 2, "sent_home", "baker")}
  UPDATE drawn_birds SET id = 998;
  UPDATE realm SET last_bird_id = last_bird_id - 1;`;

const A_STUD_HIRED_OUT = "INSERT INTO stud_chicks VALUES (6, 1, NULL);";

// Odette's sold bird went to the baker, for what she had paid the travelling dealer.
const AN_ORDER_FILLED = `
  UPDATE birds SET origin = 'bred', breeder = 1 WHERE id = 1;
  INSERT INTO filled_orders VALUES (1, 11, unixepoch(), 'easy', 'baker', 1, 100, 'Thank you!');
  INSERT INTO order_cocks VALUES (1, 22, unixepoch(), 'middling', 3, 100);`;

const A_FIRST_BRED = "INSERT INTO colour_register VALUES (1, 'helmet', 'red', 1, 999, 0);";

const AN_OLD_SALE = `
  INSERT INTO archived_events (player_id, id, happened_at, day, kind, away)
    VALUES (1, 0, unixepoch(), 1, 'sold', 0);`;

const SOME_MODERATION = `
  INSERT INTO removed_names VALUES (1, 'Rude', 1, 'rude', 'Rude', 'rude', 'RUDE');
  INSERT INTO renamed_birds VALUES (999, 'Polite', 0);
  INSERT INTO address_bans VALUES (1, 77, 1, 'Mona', unixepoch() + 3600);`;

const A_FORMER_KEEPERS_BIRD = `
  INSERT INTO former_birds (id, player_id, name, ring, breed, sex, origin, status, genes_from_sire,
      genes_from_dam, blood, is_cross, sire, dam, inbreeding, hatched_on_day, departed_on_day,
      show_quality, chicks, longest_toss_km, races, race_wins, best_velocity, shows, rosettes,
      speed, stamina, navigation, power, intelligence)
    SELECT 999, 999, name, ring, breed, sex, origin, status, genes_from_sire, genes_from_dam, blood,
      0, 0, 0, 0, 1, 0, 70, 2, 0, 0, 0, 0, 0, 0, 50, 50, 50, 50, 50 FROM birds WHERE id = 2;`;

/** Piet, player 2, sells Odette a bird and reports her. He has one in a race, and one at stud. */
async function meetPiet(daemon, odette) {
  const piet = await (await newPlayer(daemon, "Piet")).connect();
  const [racer, , stud, , sold] = piet.birds();
  await piet.play("contest.enter", { contest: "club", bird: racer });
  await piet.play("stud.offer", { bird: stud, price: 30 });
  await piet.play("market.list", { bird: sold, price: 50 });
  await odette.play("market.buy", { bird: sold, price: 50 });
  await odette.play("keeper.relate", { keeper: piet.state.player.id, relation: "follow" });
  await odette.play("chat.say", { text: "Coo" });
  const [line] = (await piet.play("chat.listen", { on: true })).result.lines;
  await piet.play("chat.report", { line: line.id });
}

/**
 * Odette, player 1, is online. She has both pets, a sold bird, a flock outside, an away report, a
 * pair on eggs, a toss under way, a stray at the Trap, and a race won.
 */
export async function fullRealm(t) {
  const daemon = await startDaemon(t, { "market-from-day": 1 });
  const player = await newPlayer(daemon, "Odette");
  admin(daemon, "grant", "Odette", "5000");
  admin(daemon, "set", "name", "Rooftops");
  admin(daemon, "announce", "Good flying!");
  admin(daemon, "invite");
  const first = await player.connect();
  await first.play("pet.adopt", { ...MACAW, coat: "scarlet", name: "Rio" });
  await first.play("pet.adopt", { ...HEDGEHOG, coat: "brown", name: "Bo" });
  await first.play("shop.buy", { item: "trap" });
  await first.play("street.join");
  await first.play("street.set_kit", { birds: ["4"], calls: ["cut", "cut", "drop"] });
  await first.play("dealer.sell", { birds: [first.birds()[0]] });

  const history =
    NEWEST_BIRD_STRAYS +
    A_RACE_WON +
    A_DERBY_ENTERED +
    A_MIX_LOST +
    A_RING_WON +
    A_STUD_HIRED_OUT +
    A_FORMER_KEEPERS_BIRD +
    AN_ORDER_FILLED +
    A_FIRST_BRED;
  await restage(daemon, FIXED_DICE + timePasses(120) + history + AN_OLD_SALE + SOME_MODERATION);
  const tab = await player.connect();
  await tab.play("flock.release", { birds: ["2"] });
  await tab.play("nest.pair", { cock: "3", hen: "5" });
  await tab.play("toss.release", { site: "lighthouse", birds: ["4"] });
  await tab.play("trap.begin");
  await tab.play("strain.name", { name: "Odette's Own" });
  await tab.play("note.write", { bird: "2", text: "Odette's best" });
  await meetPiet(daemon, tab);
  admin(daemon, "login-link", "Piet");
  return { daemon, player, tab };
}
