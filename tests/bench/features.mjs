// Times each feature as one user meets it, on a new loft and on a full one: the round trip, and the
// daemon's own CPU time. Commands are sent one at a time, so each that writes pays a whole fsync.

import { execFileSync } from "node:child_process";
import { lineOfSiblings } from "../e2e/support/career.mjs";
import { LOFTD } from "../e2e/support/daemon.mjs";
import { PASSWORD, Player } from "../e2e/support/player.mjs";
import { restage, timePasses } from "../e2e/support/staging.mjs";
import { lostFor, sighted } from "../e2e/support/town.mjs";
import { cleanUp, daemon, join, printTimes, time } from "./stopwatch.mjs";

async function timeLoft(size, player) {
  await time(`join and leave, ${size}`, async () => (await join(player)).leave());
  const { birds, send, leave } = await join(player);
  const features = {
    "bird.rename": (run) => ({ bird: birds[0], name: `Pip ${run}` }),
    "flock.preview": () => ({ birds }),
    "shop.browse": () => ({}),
    "journal.read": () => ({}),
    "trap.practise": () => ({}),
    "bird.lock": (run) => ({ birds, locked: run % 2 === 0 }),
    "nest.preview": () => ({ cock: birds[0], hen: birds[1] }),
    "toss.preview": () => ({ site: "abbey" }),
    "studbook.read": () => ({}),
  };
  for (const [type, fields] of Object.entries(features)) {
    await time(`${type}, ${size}`, (run) => send(type, fields(run)));
  }
  await time(`flock.release or recall, ${size}`, (run) =>
    run % 2 ? send("flock.recall") : send("flock.release", { birds }),
  );
  await leave();
}

async function fillLoft(player) {
  const { send, leave } = await join(player);
  for (let upgrade = 0; upgrade < 4; upgrade++) {
    await send("shop.buy", { item: "perches" });
  }
  for (let bird = 6; bird < 50; bird++) {
    await send("shop.buy", { item: "bird", breed: "helmet", sex: bird % 2 ? "hen" : "cock" });
  }
  await send("pet.adopt", { species: "macaw", coat: "scarlet", name: "Mango" });
  await send("pet.adopt", { species: "hedgehog", coat: "brown", name: "Bramble" });
  await leave();
}

async function enrichAndTame() {
  await daemon.stop();
  daemon.sql("UPDATE lofts SET coins = 100000, has_trap = 1; UPDATE birds SET bond = 100");
  await daemon.start();
}

/** On the full loft. Pairings and tosses are few in a day, so those are timed a few times only. */
async function timeCareer(player) {
  const { sql, pair } = lineOfSiblings(50);
  const afresh = `DELETE FROM birds WHERE id > 40; DELETE FROM attempts;
    UPDATE birds SET flew_today = 0, in_usual_flock = 0;`;
  await restage(daemon, afresh + sql);
  const { send, leave } = await join(player);
  await time("nest.preview, 50 generations of siblings", () => send("nest.preview", pair));
  await send("shop.buy", { item: "decoration", decoration: "bunting" });
  await time("loft.decorate", (run) =>
    send("loft.decorate", { decoration: "bunting", on: run % 2 === 1 }),
  );
  const pairs = [pair, ...[7, 9, 11, 13].map((id) => ({ cock: `${id}`, hen: `${id + 1}` }))];
  await time("nest.pair", (run) => send("nest.pair", pairs[run]), pairs.length);
  await time("toss.release", () => send("toss.release", { site: "abbey", birds: ["20"] }), 1);
  await leave();

  await restage(daemon, timePasses(720));
  await time("join and leave, as five nests hatch", async () => (await join(player)).leave(), 1);
  const later = await join(player);
  await time("bird.pedigree", () => later.send("bird.pedigree", { bird: pair.cock }));
  const test = (run) => later.send("shop.buy", { item: "dna_test", bird: later.birds[run] });
  await time("shop.buy, a DNA test", test, later.birds.length);
  await later.leave();
}

/** The full loft deals with a second keeper, who is online. */
async function timeWorld(player) {
  const neighbour = new Player(daemon);
  const keeper = (await neighbour.signUp("Neighbour")).body.player.id;
  await restage(daemon, "UPDATE lofts SET coins = 100000;", {
    "market-from-day": 1,
    "chat-lines-per-minute": 0,
  });
  const [own, other] = [await join(player), await join(neighbour)];
  await own.send("dealer.sell", { birds: ["38", "39", "40"] });
  const [cock, bird] = other.birds;
  const club = { contest: "club", bird };
  await time("contest.enter or withdraw", (run) =>
    run % 2 ? other.send("contest.withdraw", { bird }) : other.send("contest.enter", club),
  );
  await time("market.list and market.buy", async (run) => {
    const [seller, buyer] = run % 2 ? [own, other] : [other, own];
    await seller.send("market.list", { bird, price: 10 });
    await buyer.send("market.buy", { bird, price: 10 });
  });
  await time("stud.offer or market.withdraw", (run) =>
    run % 2
      ? other.send("market.withdraw", { bird: cock })
      : other.send("stud.offer", { bird: cock, price: 10 }),
  );
  await other.send("contest.enter", club);
  await other.send("stud.offer", { bird: cock, price: 10 });
  await time("chat.say", () => other.send("chat.say", { text: "Good flying!" }));
  await time("chat.report", (run) => own.send("chat.report", { line: `${run + 1}` }));

  const features = {
    "contest.preview": { contest: "show" },
    "contest.watch": { heat: "1" },
    "contest.entries": {},
    "leaderboard.read": { board: "racing" },
    "market.search": { offer: "stud" },
    "keeper.find": { name: "Neighbour" },
    "keeper.relate": { keeper, relation: "follow" },
    "keepers.list": {},
    "chat.listen": { on: true },
    "mail.read": {},
    "mail.mark_read": {},
    "watch.stop": {},
  };
  for (const [type, fields] of Object.entries(features)) {
    await time(type, () => own.send(type, fields));
  }
  await own.leave();
  await time("loft.visit, a large loft asleep", () => other.send("loft.visit", { keeper: "1" }));
  await other.send("watch.stop");
  await other.leave();
  await timeRareDeals(player, other.birds);
}

/** Each can happen once, and is timed once. */
async function timeRareDeals(player, [cock, , first, second]) {
  const lost = `${lostFor(first, 30)}${lostFor(second, 30)} DELETE FROM nests;
    DELETE FROM birds WHERE status = 'squab';`;
  const deals = [
    ["stud.pair", { cock, hen: "22", price: 10 }, lost],
    ["ringed.send_home", {}, sighted(30, first)],
    ["ringed.keep", {}, sighted(31, second, { caught: true })],
  ];
  for (const [type, fields, sql] of deals) {
    await restage(daemon, sql);
    const { send, leave } = await join(player);
    await time(type, () => send(type, fields), 1);
    await leave();
  }
}

/** The Lab's settings are the most costly that its sliders allow. */
async function timePets(player) {
  const { send, leave } = await join(player);
  const [{ settings }] = (await send("lab.open", { species: "hedgehog" })).result.scenarios;
  const features = {
    "macaw.swing": { amplitude_deg: 60 },
    "pet.trace": { species: "macaw" },
    "lab.day": { ...settings, species: "hedgehog", days: 3, portions: 8, trip_m: 5000 },
    "lab.learning": { sessions: 100, stamina: 50, hours_between: 72 },
    "lab.swing": { length_m: 3, amplitude_deg: 90, damping_per_s: 0 },
    "lab.ball": { speed_m_s: 3, rolling_resistance: 0.01 },
    "lab.checks": { species: "macaw" },
  };
  for (const [type, fields] of Object.entries(features)) {
    await time(type, () => send(type, fields));
  }
  await leave();
}

function timeProgram(label, args, input) {
  const began = performance.now();
  execFileSync(LOFTD, args, { input: JSON.stringify(input), stdio: ["pipe", "ignore", "inherit"] });
  console.log(`${label}: ${((performance.now() - began) / 1000).toFixed(2)} s`);
}

function timeSimulations() {
  const breeds = ["racing_homer", "dragoon", "flying_tippler", "birmingham_roller", "nikolaev"];
  breeds.push("helmet", "satinette", "barb", "jacobin", "cumulet");
  const flock = { birds: breeds.map((breed) => ({ breed })) };
  const days = ["simulate", "--days", "400000", "--seed", "1", "-"];
  timeProgram("loftd simulate, 400,000 days of ten birds", days, flock);

  const pair = { cock: { colour: ["ash_red", "blue"], dilute: ["dilute", "+"] }, hen: {} };
  timeProgram("loftd cross, 400,000 chicks", ["cross", "--count", "400000", "-"], pair);
}

try {
  const player = new Player(daemon);
  await player.signUp("Bench");
  await enrichAndTame();
  await timeLoft("6 birds", player);
  await fillLoft(player);
  await enrichAndTame();
  await timeLoft("50 birds", player);
  await timePets(player);
  await timeCareer(player);
  await timeWorld(player);

  await time("GET /", () => player.get("/"));
  await time("GET /api/catalog", () => player.get("/api/catalog"));
  await time("POST /api/guest", () => new Player(daemon).post("/api/guest"));
  await time("POST /api/login", () => new Player(daemon).logIn("Bench", PASSWORD), 20);

  printTimes();
  timeSimulations();
} finally {
  await cleanUp();
}
