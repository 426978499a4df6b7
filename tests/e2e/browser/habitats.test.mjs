import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  goTo,
  modelsAskedFor,
  pictureShows,
  playAsGuest,
  setUp,
} from "../support/browser.mjs";
import { eventually } from "../support/timeouts.mjs";

test("a habitat is fetched at its first visit, and only then", async (t) => {
  const { daemon, page } = await setUp(t, { scene: true });
  const models = modelsAskedFor(page);
  const fetches = () =>
    ["rooftop", "aviary", "garden"].map((name) => models.filter((each) => each === name).length);
  await playAsGuest(page, daemon);
  await pictureShows(page);
  assert.deepEqual(fetches(), [1, 0, 0]);

  for (const place of ["Aviary", "Garden", "Loft", "Aviary", "Garden"]) {
    await goTo(page, place);
    await pictureShows(page);
  }
  await eventually("all three to be fetched", () => fetches().every((count) => count > 0));
  assert.deepEqual(fetches(), [1, 1, 1]);
});

test("a click on the macaw cuddles it", async (t) => {
  const { daemon, page } = await setUp(t, { scene: true });
  const sent = [];
  page.on("websocket", (socket) => {
    socket.on("framesent", ({ payload }) => sent.push(JSON.parse(payload).type));
  });
  await page.setViewportSize({ width: 1000, height: 600 });
  await playAsGuest(page, daemon);
  await goTo(page, "Aviary");
  await button(page, "Adopt").click();

  // The camera keeps the bird near the middle of what the panel leaves.
  await eventually("the cuddle", async () => {
    await page.mouse.click(335, 275);
    return sent.includes("pet.cuddle");
  });
});
