import assert from "node:assert/strict";
import { test } from "node:test";
import { admin } from "../support/admin.mjs";
import { modelsAskedFor, pictureShows, scenePixels, setUp } from "../support/browser.mjs";
import { newPlayer } from "../support/player.mjs";
import { HAWK_IS_DUE, restage } from "../support/staging.mjs";
import { eventually } from "../support/timeouts.mjs";

const HATCHING_IS_DUE = `
  UPDATE nests SET hatches_on_day = (SELECT day + 1 FROM lofts);
  UPDATE lofts SET day_ms = 119900;`;

/** A rich keeper, whose commands go through `tab` while the page watches. */
async function watchedLoft(t) {
  const { daemon, page } = await setUp(t, { scene: true });
  const player = await newPlayer(daemon, "Odette");
  admin(daemon, "grant", "Odette", "5000");
  const [name, value] = player.cookie.split("=");
  await page.context().addCookies([{ name, value, url: daemon.url }]);
  await page.setViewportSize({ width: 1000, height: 600 });
  return { daemon, page, player, tab: await player.connect() };
}

/** The camera puts the bowl of a lone nest a little left of the middle of what the panel leaves. */
async function clickInBowl(page, daemon, birds, part = "nests") {
  const address = `${daemon.url}/?quality=low#/loft/${part}`;
  await page.goto(address);
  await pictureShows(page);
  await eventually("the card of a bird in the bowl", async () => {
    await page.locator("#scene").click({ position: { x: 280, y: 305 } });
    const opened = (await page.evaluate(() => location.hash)).match(/\/bird\/(\d+)/)?.[1];
    // Another bird may be in the way, and its card takes the camera from the bowl.
    if (opened && !birds.includes(opened)) {
      await page.goto(address);
    }
    return birds.includes(opened);
  });
}

test("a click on a sitting hen, a hen trying the free nest or a squab opens its card", async (t) => {
  const { daemon, page, player, tab } = await watchedLoft(t);
  const [cock] = tab.birds((bird) => bird.sex === "cock");
  const [hen] = tab.birds((bird) => bird.sex === "hen");
  await tab.play("nest.pair", { cock, hen });
  await clickInBowl(page, daemon, [hen]);

  await page.goto("about:blank");
  await tab.play("shop.buy", { item: "trap" });
  await tab.play("shop.buy", { item: "perches" });
  const [bride] = tab.birds((bird) => bird.sex === "hen" && bird.status === "home");
  await clickInBowl(page, daemon, [bride], `pairing?hen=${bride}`);

  await page.goto("about:blank");
  await restage(daemon, HATCHING_IS_DUE);
  const later = await player.connect();
  const squabs = () => later.birds((bird) => bird.status === "squab");
  await later.until(() => squabs().length === 2);
  await clickInBowl(page, daemon, squabs());

  const portrait = page.locator(".identity > .portrait");
  const asItIs = await portrait.locator("> img").getAttribute("src");
  const grown = portrait.getByTitle("When grown").locator("img");
  assert.notEqual(await grown.getAttribute("src"), asItIs);
});

test("the decorations are fetched once, when the first goes up", async (t) => {
  const { daemon, page, tab } = await watchedLoft(t);
  const models = modelsAskedFor(page);
  const fetches = () => models.filter((name) => name === "decorations").length;
  await page.goto(`${daemon.url}/?quality=low`);
  await pictureShows(page);
  assert.equal(fetches(), 0);

  await tab.play("shop.buy", { item: "trap" });
  await tab.play("shop.buy", { item: "decoration", decoration: "bunting" });
  await eventually("the model to be fetched", () => fetches() > 0);
  await tab.play("shop.buy", { item: "decoration", decoration: "rose_paint" });
  await tab.play("loft.decorate", { decoration: "bunting", on: false });
  await pictureShows(page);
  assert.equal(fetches(), 1);
});

/** By how much blue outweighs red in the bluest pixel at the top of the scene, out of 255. */
async function bluestOfSky(page) {
  const pixels = await scenePixels(page, { x: 0, y: 0, width: 500, height: 60 });
  return pixels.evaluate((data) => {
    let bluest = 0;
    for (let red = 0; red < data.length; red += 4) {
      bluest = Math.max(bluest, data[red + 2] - data[red]);
    }
    return bluest;
  });
}

/** Runs in the page: reads the panel under the hawk and skips in one step, since the stoop soon ends. */
function skipTheHawk() {
  const seen = {};
  const panel = () => document.querySelector("main").textContent;
  const observer = new MutationObserver(async () => {
    if (panel().includes("A hawk is over the flock")) {
      observer.disconnect();
      seen.during = panel();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
      await new Promise(requestAnimationFrame);
      seen.after = panel();
    }
  });
  observer.observe(document.body, { childList: true, subtree: true });
  return seen;
}

test("the sky is grey on a rainy day, whose hawk holds the panel, and blue on a clear one", async (t) => {
  const { daemon, page, player } = await watchedLoft(t);
  async function dayBecomes(day, sky) {
    await restage(daemon, `UPDATE lofts SET dice_key = zeroblob(16), day = ${day}, day_ms = 0;`);
    assert.equal((await player.connect()).state.loft.weather.sky, sky);
  }
  await dayBecomes(22, "rain");
  await page.goto(`${daemon.url}/?quality=low#/outside`);
  await pictureShows(page);
  assert.ok((await bluestOfSky(page)) < 70);

  const stoop = await page.evaluateHandle(skipTheHawk);
  await restage(daemon, HAWK_IS_DUE);
  await eventually("the hawk", () => stoop.evaluate((seen) => "after" in seen));
  const { during, after } = await stoop.jsonValue();
  assert.doesNotMatch(during, /Who flies today|Release/);
  assert.match(after, /Who flies today/);

  await dayBecomes(24, "clear");
  await eventually("a blue sky", async () => (await bluestOfSky(page)) > 70);
});
