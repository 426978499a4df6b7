// What a frame of each habitat costs in Chromium, at each quality, and what the first screen weighs.
// Usage: [SLOWDOWN=4] node scene.mjs [QUALITY...]

import { birdRows, playAsGuest, setUp } from "../../tests/e2e/support/browser.mjs";
import { countDrawCalls, fullestLoft, nextFrames } from "../../tests/e2e/support/draw-calls.mjs";
import { PASSWORD, Player } from "../../tests/e2e/support/player.mjs";
import { coinsBecome, restage } from "../../tests/e2e/support/staging.mjs";
import { roundDueMs } from "../../tests/e2e/support/street.mjs";
import { eventually } from "../../tests/e2e/support/timeouts.mjs";

const QUALITIES = process.argv.length > 2 ? process.argv.slice(2) : ["low", "medium", "high"];
const SLOWDOWN = Number(process.env.SLOWDOWN ?? 1); // of the CPU, as on a phone
const WARM_UP_FRAMES = 150;
const FRAMES = 150;

const cleanUps = [];
const { daemon, page } = await setUp({ after: (each) => cleanUps.push(each) }, { webgl: true });
const rows = [];

/** As sent: headers and compressed bodies. */
async function weighFirstScreen() {
  const requests = [];
  page.on("request", (request) => request.url().startsWith("http") && requests.push(request));
  await playAsGuest(page, daemon);
  await birdRows(page).locator("img").nth(5).waitFor();
  await nextFrames(page, 1);
  await page.waitForLoadState("networkidle");
  let bytes = 0;
  for (const size of await Promise.all(requests.map((request) => request.sizes()))) {
    bytes += size.responseHeadersSize + size.responseBodySize;
  }
  console.log(`first screen: ${Math.round(bytes / 1000)} KB in ${requests.length} requests`);
}

/** CPU time of the page's main thread, so that a busy machine adds little. */
async function spentMs(devtools) {
  const { metrics } = await devtools.send("Performance.getMetrics");
  const spent = (wanted) => 1000 * metrics.find(({ name }) => name === wanted).value;
  return { script: spent("ScriptDuration"), all: spent("TaskDuration") };
}

async function measure(scene, address) {
  for (const quality of QUALITIES) {
    await page.goto("about:blank");
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await page.goto(`${daemon.url}/?quality=${quality}#/${address}`);
    await nextFrames(page, 1);
    const opening = await spentMs(devtools);
    await nextFrames(page, WARM_UP_FRAMES);
    const before = await spentMs(devtools);
    const calls = await nextFrames(page, FRAMES);
    const after = await spentMs(devtools);
    await devtools.detach();
    const perFrame = (part) => Number(((after[part] - before[part]) / calls.length).toFixed(2));
    rows.push({
      scene,
      quality,
      "most draw calls": Math.max(...calls),
      "script, ms": perFrame("script"),
      "all work, ms": perFrame("all"),
      "until the first frame, ms": Math.round(opening.all),
    });
  }
  await page.goto("about:blank");
}

async function keeperOfPage() {
  const [{ name, value }] = await page.context().cookies();
  return Object.assign(new Player(daemon), { cookie: `${name}=${value}` });
}

async function joinStreet() {
  const keeper = await keeperOfPage();
  await keeper.post("/api/claim", { name: "Odette", password: PASSWORD });
  const tab = await keeper.connect();
  await tab.play("street.join");
  await tab.play("street.set_kit", { birds: tab.tameBirds.slice(0, 5) });
}

/** Gives the address of its replay. */
async function flyMix() {
  await restage(daemon, `UPDATE realm SET clock_ms = ${roundDueMs(1)};`);
  const flown = () => daemon.sql("SELECT mix FROM mix_sides WHERE player_id = 1");
  await eventually("a mix", () => flown().length > 0);
  return `street/mix?id=${flown()[0].mix}`;
}

async function adoptPets() {
  const keeper = await keeperOfPage();
  await restage(daemon, coinsBecome(5000));
  const tab = await keeper.connect();
  await tab.play("pet.adopt", { species: "macaw", coat: "scarlet", name: "Mango" });
  await tab.play("pet.adopt", { species: "hedgehog", coat: "brown", name: "Bramble" });
}

try {
  await countDrawCalls(page);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await weighFirstScreen();
  await measure("a new loft", "loft");
  await adoptPets();
  await measure("aviary", "aviary");
  await measure("garden", "garden");
  await restage(daemon, fullestLoft("home"));
  await measure("50 birds at home", "loft");
  await measure("a bird's card, among 50", "loft/bird/1");
  await restage(
    daemon,
    "UPDATE birds SET status = 'outside', flew_today = 1; UPDATE lofts SET day_ms = 0;",
  );
  await measure("50 birds flying", "outside");
  await joinStreet();
  await measure("50 birds flying, on a street", "outside");
  await measure("a mix", await flyMix());
} finally {
  console.table(rows);
  await Promise.all(cleanUps.map((each) => each()));
}
