import assert from "node:assert/strict";
import { test } from "node:test";
import {
  goTo,
  pictureShows,
  pictureSurvivesLostContext,
  playAsGuest,
  setUp,
} from "../support/browser.mjs";

test("the picture comes back after a lost WebGL context, in both views", async (t) => {
  const { daemon, page } = await setUp(t, { webgl: true });
  await playAsGuest(page, daemon);

  for (const view of ["Loft", "Outside"]) {
    await goTo(page, view);
    await pictureSurvivesLostContext(page);
  }
});

test("the first screen downloads under 1 MB compressed, all from the game's own host", async (t) => {
  const { daemon, page } = await setUp(t, { webgl: true });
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
