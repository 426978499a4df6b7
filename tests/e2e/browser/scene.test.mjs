import assert from "node:assert/strict";
import { test } from "node:test";
import {
  goTo,
  modelsAskedFor,
  pictureShows,
  pictureSurvivesLostContext,
  playAsGuest,
  setUp,
} from "../support/browser.mjs";
import { countDrawCalls, fullestLoft, nextFrames } from "../support/draw-calls.mjs";
import { newPetKeeper } from "../support/pets.mjs";
import { restage } from "../support/staging.mjs";
import { eventually } from "../support/timeouts.mjs";

test("the picture comes back after a lost WebGL context, in both views", async (t) => {
  const { daemon, page } = await setUp(t, { scene: true });
  await playAsGuest(page, daemon);

  for (const view of ["Loft", "Outside"]) {
    await goTo(page, view);
    await pictureSurvivesLostContext(page);
  }
});

test("the first screen downloads under 1 MB compressed, all from the game's own host", async (t) => {
  const { daemon, page } = await setUp(t, { scene: true });
  const requests = [];
  page.on("request", (request) => requests.push(request));

  await playAsGuest(page, daemon);
  await pictureShows(page);
  await page.locator(".portrait img").nth(5).waitFor();
  await page.waitForLoadState("networkidle");

  const origins = new Set(requests.map((request) => new URL(request.url()).origin));
  assert.deepEqual([...origins], [daemon.url]);

  const downloads = requests.filter((request) => !request.url().startsWith("blob:"));
  assert.ok(downloads.some((request) => request.url().endsWith(".glb")));
  const sizes = await Promise.all(downloads.map((request) => request.sizes()));
  const bytes = sizes.reduce(
    (sum, size) => sum + size.responseHeadersSize + size.responseBodySize,
    0,
  );
  t.diagnostic(`the first screen is ${bytes} bytes in ${downloads.length} requests`);
  assert.ok(bytes < 1_000_000, `${bytes} bytes`);
});

test("fifty birds in the rain, with every decoration and keepsake, take under 100 draw calls", async (t) => {
  const { daemon, page } = await setUp(t, { scene: true });
  await countDrawCalls(page);
  const { player } = await newPetKeeper(daemon);
  const [name, value] = player.cookie.split("=");
  await page.context().addCookies([{ name, value, url: daemon.url }]);
  await restage(daemon, fullestLoft("outside"));
  const models = [/decorations-\w+\.glb$/, /garden_things-\w+\.glb$/].map((url) =>
    page.waitForResponse(url),
  );
  await page.goto(`${daemon.url}/?quality=high#/outside`);
  await Promise.all(models.map(async (model) => (await model).finished()));

  const most = Math.max(...(await nextFrames(page, 10)));
  assert.ok(most > 50 && most < 100, `${most} draw calls`);
});

/** Runs in the page: keeps each WebGL context that is not the scene's. */
function collectStudios() {
  window.studios = new Set();
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const context = getContext.call(this, kind, ...rest);
    if (kind === "webgl2" && this.id !== "scene") {
      window.studios.add(context);
    }
    return context;
  };
}

test("portraits go on after their context is lost, and bought perches are fetched", async (t) => {
  const { daemon, page } = await setUp(t, { scene: true });
  await countDrawCalls(page);
  await page.addInitScript(collectStudios);
  const models = modelsAskedFor(page);
  await playAsGuest(page, daemon);
  const portrait = page.locator(".portrait img[src^=blob]").first();
  const before = await portrait.getAttribute("src");
  await page.evaluate(() => {
    for (const context of window.studios) {
      context.getExtension("WEBGL_lose_context")?.loseContext();
    }
  });
  assert.ok(!models.includes("decorations"));

  // Birds of a new breed need new portraits.
  await restage(daemon, "UPDATE birds SET breed = 'barb'; UPDATE lofts SET perches = 16;");
  await eventually("a new portrait", async () => (await portrait.getAttribute("src")) !== before);
  await eventually("the perches", () => models.includes("decorations"));
});
