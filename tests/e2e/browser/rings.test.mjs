import assert from "node:assert/strict";
import { test } from "node:test";
import { button, hasHeard, heading, openBrowser } from "../support/browser.mjs";
import { DRAWN_UNDER_THE_TRAP, drawnBy } from "../support/rings.mjs";
import { restage } from "../support/staging.mjs";
import { newTown } from "../support/town.mjs";

test("a keeper catches a neighbour's hen and breeds from her, and the neighbour hears", async (t) => {
  const named = "UPDATE birds SET name = 'Duchess' WHERE id = 8;";
  const { daemon, players } = await newTown(t, 2, named + drawnBy(1, 8));
  const page = await openBrowser(t);
  async function enterAs({ cookie }, address) {
    const [name, value] = cookie.split("=");
    await page.goto("about:blank");
    await page.context().addCookies([{ name, value, url: daemon.url }]);
    await page.goto(`${daemon.url}/#/${address}`);
  }

  await enterAs(players[0], "loft");
  await button(page, "Piet's Racing Homer").click();
  await button(page, "Try to catch her").waitFor();
  await restage(daemon, DRAWN_UNDER_THE_TRAP);
  await button(page, "Pull").click();
  await heading(page, "A ring for your wall!").waitFor();
  await button(page, "Breed from her").click();
  await page.getByRole("list", { name: "Cocks that can nest" }).getByRole("button").first().click();
  await page.getByText("These odds go by its looks alone.").waitFor();
  await button(page, "Pair them for").dblclick();
  await button(page, "caught in a mix").waitFor();
  assert.equal(await hasHeard(page, /You hold no such bird/), false);

  await enterAs(players[1], "town/mail");
  await page.getByRole("main").getByText("I'm breeding from her").waitFor();
  await page.goto(`${daemon.url}/#/visit/1`);
  await button(page, "Duchess, from Piet").waitFor();
  await page.getByText("Bred from").waitFor();
});
