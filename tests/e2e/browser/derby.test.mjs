import assert from "node:assert/strict";
import { test } from "node:test";
import { button, goTo, heading, openBrowser, visit } from "../support/browser.mjs";
import { homeBred, newTown, SEASON_MS, statsBecome } from "../support/town.mjs";

test("a keeper chooses a start by its weather, and wins the Derby", async (t) => {
  const town = await newTown(t, 1, homeBred(1) + homeBred(2) + statsBecome(1, 100));
  const page = await openBrowser(t);
  const [name, value] = town.players[0].cookie.split("=");
  await page.context().addCookies([{ name, value, url: town.daemon.url }]);
  // The page's own refreshing would hide an entry that was not shown at once.
  await page.addInitScript(() => {
    const repeat = window.setInterval;
    window.setInterval = (work, ms) => (ms < 10_000 ? repeat(work, ms) : 0);
  });
  await visit(page, town.daemon);
  await goTo(page, "Races");

  await page.getByRole("radio", { name: "Start 3" }).check();
  await button(page, /^Basket/).click();
  await page.getByRole("radio", { name: /Start 3.*entered/ }).waitFor();
  assert.deepEqual(town.daemon.sql("SELECT starts_ms FROM heats"), [{ starts_ms: 1_800_000 }]);

  await page.getByRole("radio", { name: "Derby" }).check();
  await button(page, /^Enter .*free/).click();
  await page.getByText("is entered, at form 100.0").waitFor();
  const birds = page.getByRole("list", { name: "Birds that can go" }).getByRole("radio");
  for (const place of [1, 0]) {
    await birds.nth(place).check();
    await button(page, /^Enter .* instead/).click();
    await page.getByText("You can change your entry").waitFor();
  }
  await page.getByRole("list", { name: "Favourites" }).getByText("yours").waitFor();

  await town.skipTo(SEASON_MS);
  await heading(page, "The Derby of season 2").waitFor();
  await button(page, "The roll").click();
  await heading(page, "The Derby's roll").waitFor();
  await button(page, /you came 1st/).click();
  await page.getByText("won the cup!").waitFor();
  await button(page, "Slower").click();
  await page.getByRole("list", { name: "Placings" }).getByText("21", { exact: true }).waitFor();
});
