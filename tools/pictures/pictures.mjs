// Each picture in docs/images that shows the game, by its name. All start from the same realm.
//
//   address  the screen
//   sql      changes the realm first
//   play     is then given the town, Odette's tab and her neighbours' tabs, and may return the address
//   newcomer the page is a new keeper's, and not Odette's
//   cue      is given the camera, and waits for something to happen in the realm
//   pose     then rolls the camera on to the moment, if that is not simply when all has settled
//   phones   in place of all those: a strip of several such pictures, at a phone's size

import { restage } from "../../tests/e2e/support/staging.mjs";
import { flyRound } from "../../tests/e2e/support/street.mjs";
import { idOf, PRIZE_IDS } from "./birds.mjs";
import { adoptHedgehog, adoptMacaw } from "./realm.mjs";

const FLOCK_IS_UP = `
  UPDATE birds SET status = 'outside', flew_today = 1 WHERE player_id = 1 AND status = 'home';`;

/** So that no toast tells of gains. */
const FULLY_TRAINED = `UPDATE birds SET stamina = stamina_potential,
  navigation = navigation_potential, intelligence = intelligence_potential;`;

const A_STRAY_IS_COAXED = `
  UPDATE birds SET status = 'stray', origin = 'stray', bond = 0 WHERE id = ${idOf("Sultan")};
  INSERT INTO strays (player_id, bird, leaves_on_day, frightened)
    VALUES (1, ${idOf("Sultan")}, 26, 0);
  INSERT INTO attempts VALUES (1, ${idOf("Sultan")}, 24, 0, 1, 3, 7, 'curious', 'curious', 0);`;

/** With the tests' dice it rains on day 22, and the hawk comes at its dusk. */
const rainyDayAt = (ms) => `UPDATE lofts SET day = 22, day_ms = ${ms};`;

const CHAT = [
  "Morning, all. Anyone flying the Club race?",
  "Admiral is basketed. There is a tailwind, for once",
  "The hawk had a go at my tippler last night. Missed by a feather!",
  "Odette, is that a Jacobin on your roof? She is lovely",
  "Looking for a dilute hen, any breed. Fair price paid",
  "I have a silver Fantail on the market, Vera",
];

/** Every keeper enters a bird, and the realm moves on to so many seconds after the start. */
function contest(name, ownBird, startsMs, seconds) {
  return async ({ town, odette, neighbours }) => {
    await odette.play("contest.enter", { contest: name, bird: idOf(ownBird) });
    for (const [place, tab] of neighbours.entries()) {
      const bird = name === "show" ? PRIZE_IDS[place] : tab.birds()[0];
      await tab.play("contest.enter", { contest: name, bird });
    }
    const [{ heat }] = town.daemon.sql(`SELECT heat FROM birds WHERE id = ${idOf(ownBird)}`);
    await town.skipTo(startsMs + seconds * 1000, "UPDATE lofts SET day_ms = 40000;");
    return `${name === "show" ? "shows" : "races"}/heat/${heat}`;
  };
}

async function stockMarket({ neighbours }) {
  for (const [place, tab] of neighbours.entries()) {
    await tab.play("shop.buy", { item: "dna_test", bird: PRIZE_IDS[place] });
    await tab.play("market.list", { bird: PRIZE_IDS[place], price: 180 + 85 * ((place * 5) % 6) });
  }
}

async function chat({ odette, neighbours }) {
  const [piet, rosa, sami, tove, umar, vera] = neighbours;
  for (const [place, tab] of [piet, rosa, sami, tove, vera, umar].entries()) {
    await tab.play("chat.say", { text: CHAT[place] });
  }
  await odette.play("chat.say", { text: "She is! She followed my flock home on Tuesday" });
}

async function toss({ town, odette }) {
  const birds = ["Bram", "Hetty", "Ember", "Nimbus"].map(idOf);
  await odette.play("toss.release", { site: "lighthouse", birds });
  await restage(town.daemon, "UPDATE lofts SET day_ms = (SELECT left_ms + 12000 FROM tosses);");
}

const PAINTS = ["rose_paint", "sky_paint", "sage_paint"];

const NEIGHBOURS_HAVE_PAINTED = PAINTS.map(
  (paint, place) => `UPDATE lofts SET decorations = '${paint}', on_show = '${paint}'
    WHERE player_id > 1 AND player_id % 4 = ${place};`,
).join("");

/** All seven take roofs on one street, and fly its first round. */
async function flyMixes({ town, odette, neighbours }) {
  await odette.play("street.join");
  const birds = ["Bram", "Ember", "Nimbus", "Toffee", "Thimble"].map(idOf);
  await odette.play("street.set_kit", { birds, calls: ["climb", "cut", "drop"] });
  for (const [place, tab] of neighbours.entries()) {
    const kit = [...tab.tameBirds.slice(0, 4), PRIZE_IDS[place]];
    await tab.play("street.join");
    await tab.play("street.set_kit", { birds: kit, calls: ["cut", "drop", "cut"] });
  }
  await flyRound(town, 1, `UPDATE lofts SET day_ms = 62000; ${NEIGHBOURS_HAVE_PAINTED}`);
  const [{ mix }] = town.daemon.sql("SELECT mix FROM mix_sides WHERE player_id = 1");
  return `street/mix?id=${mix}`;
}

const mix = {
  play: flyMixes,
  async cue(camera) {
    const { page } = camera;
    const score = page.locator(".mix-score");
    const replay = page.url();
    await page.goto(replay.replace(/#.*/, "#/street"), { waitUntil: "commit" });
    await camera.rollUntil("the street", () => score.isHidden());
    await page.goto(replay, { waitUntil: "commit" });
    await camera.rollUntil("the replay", () => score.isVisible());
  },
  pose: (camera) => camera.roll(4.2, 0.2),
};

const hawk = {
  address: "outside",
  sql: FLOCK_IS_UP + FULLY_TRAINED + rainyDayAt(108_000),
  async cue(camera) {
    await camera.roll(4, 1);
    await camera.rollUntil("the hawk", () => camera.page.getByText("Hawk!").isVisible());
  },
  pose: (camera) => camera.roll(2.8, 0.2),
};
const outside = { address: "outside", sql: `${FLOCK_IS_UP} UPDATE lofts SET day_ms = 40000;` };
const aviary = { address: "aviary", play: adoptMacaw };

export const PICTURES = {
  loft: { address: "loft" },
  outside,
  trap: { address: "loft/trap", sql: A_STRAY_IS_COAXED },
  hawk,
  nests: { address: "loft/nests" },
  rain: { address: "loft", sql: rainyDayAt(50_000) },
  aviary,
  garden: { address: "garden", play: adoptHedgehog },
  lab: {
    address: "aviary/lab/day",
    play: adoptMacaw,
    async cue(camera) {
      const scrubber = camera.page.getByRole("slider", { name: "Time", exact: true });
      await camera.rollUntil("the stand-in", () => scrubber.isVisible());
      await scrubber.evaluate((input) => {
        input.value = (24 + 9) * 60 + 10; // the second day's flight
        input.dispatchEvent(new Event("input", { bubbles: true }));
      });
    },
  },
  pairing: { address: `loft/pairing?cock=${idOf("Bram")}&hen=${idOf("Hetty")}` },
  orders: { address: "orders/order?id=281" },
  studbook: { address: "studbook" },
  pedigree: { address: `loft/bird/${idOf("Bram")}/pedigree/${idOf("Bram")}` },
  toss: { address: "toss", sql: "UPDATE lofts SET day_ms = 10000;", play: toss },
  race: { play: contest("club", "Bram", 1_800_000, 42) },
  show: { play: contest("show", "Duchess", 1_500_000, 60) },
  mix,
  market: { address: "market", play: stockMarket },
  town: { address: "town", play: chat },
  phones: { phones: [{ address: "loft", newcomer: true }, outside, aviary] },
};
