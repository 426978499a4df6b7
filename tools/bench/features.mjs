// Times whole trips through the socket, on a new loft and on a full one, and the costliest inputs.
// Commands are sent one at a time, so each that writes pays a whole fsync.

import { execFileSync } from "node:child_process";
import { LOFTD } from "../../tests/e2e/support/daemon.mjs";
import { Player } from "../../tests/e2e/support/player.mjs";
import { cleanUp, daemon, join, printTimes, time } from "./timing.mjs";

async function timeLoft(size, player) {
  await time(`join and leave, ${size}`, async () => (await join(player)).close());
  const tab = await join(player);
  const birds = tab.birds();
  await time(`bird.rename, ${size}`, (run) =>
    tab.play("bird.rename", { bird: birds[0], name: `Pip ${run}` }),
  );
  await time(`flock.release or recall, ${size}`, (run) =>
    run % 2 ? tab.play("flock.recall") : tab.play("flock.release", { birds }),
  );
  await tab.close();
}

async function fillLoft(player) {
  const tab = await join(player);
  for (let upgrade = 0; upgrade < 4; upgrade++) {
    await tab.play("shop.buy", { item: "perches" });
  }
  for (let bird = 6; bird < 50; bird++) {
    await tab.play("shop.buy", { item: "bird", breed: "helmet", sex: bird % 2 ? "hen" : "cock" });
  }
  await tab.play("pet.adopt", { species: "macaw", coat: "scarlet", name: "Mango" });
  await tab.play("pet.adopt", { species: "hedgehog", coat: "brown", name: "Bramble" });
  await tab.close();
}

async function enrichAndTame() {
  await daemon.stop();
  daemon.sql("UPDATE lofts SET coins = 100000, has_trap = 1; UPDATE birds SET bond = 100");
  await daemon.start();
}

/** The Lab's settings are the most costly that its sliders allow. */
async function timePets(player) {
  const tab = await join(player);
  const [{ settings }] = (await tab.play("lab.open", { species: "hedgehog" })).result.scenarios;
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
    await time(type, () => tab.play(type, fields));
  }
  await tab.close();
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
  printTimes();
  timeSimulations();
} finally {
  await cleanUp();
}
