import assert from "node:assert/strict";
import { test } from "node:test";
import { birdRows, button, goTo, heading, playAsGuest, setUp } from "../support/browser.mjs";

test("without WebGL the game plays from the panels, by its keys", async (t) => {
  const { daemon, page } = await setUp(t, { webgl: false });
  await playAsGuest(page, daemon);
  assert.equal(
    await page.evaluate(() => document.createElement("canvas").getContext("webgl2")),
    null,
  );
  await page.locator("#scene").waitFor({ state: "hidden" });

  await page.keyboard.press("h");
  await page.getByText("Bond 80").waitFor();

  await page.keyboard.press("2");
  await button(page, "Release 4 birds").waitFor();
  await page.keyboard.press("r");
  await page.getByRole("list", { name: "In the air" }).waitFor();
  await page.keyboard.press("c");
  await button(page, "Same flock again").waitFor();
  await page.keyboard.press("f");
  await page.getByRole("list", { name: "In the air" }).waitFor();

  await page.keyboard.press("5");
  await button(page, "Buy The Trap").press("Enter");
  await button(page, "Practise a catch").waitFor();
  await page.keyboard.press("b");
  await page.getByText("4 steps away").waitFor();
  await page.keyboard.press("p");
  await page.getByRole("alert").getByText("slipped out").waitFor();
});

test("the odds follow the picking", async (t) => {
  const { daemon, page } = await setUp(t);
  await playAsGuest(page, daemon);
  await goTo(page, "Outside");
  const odds = page.getByRole("region", { name: "Odds" });
  await odds.getByText("40%").waitFor();

  // A lone Racing Homer has no role, so it brings just the plain 10%, and trains at 30%.
  await button(page, "Pick none").click();
  await page.getByRole("checkbox").first().check();
  await odds.getByText("10%").waitFor();
  await odds.getByText("30%").waitFor();
  await odds.getByText("needs the Trap").waitFor();
});

test("the dealer takes several birds at once, but none that flew today", async (t) => {
  const { daemon, page } = await setUp(t);
  await playAsGuest(page, daemon);
  await birdRows(page).first().click();
  await button(page, "Fly").click();
  assert.ok(await button(page, "Flew today: no sale").isDisabled());
  await button(page, "Keep home tomorrow").click();
  await page.getByText("Stays home tomorrow").waitFor();

  await goTo(page, "Shop");
  await page.getByRole("radio", { name: "Sell to the dealer" }).check();
  await page.getByRole("checkbox").nth(3).check();
  await page.getByRole("checkbox").nth(4).check();
  await button(page, "Sell for 10 G").click();
  await page.getByRole("dialog").getByRole("button", { name: "Sell for 10 G" }).click();
  await goTo(page, "Loft");
  await page.getByText("4 of 10 perches").waitFor();
});

test("Back and reload keep the player's place", async (t) => {
  const { daemon, page } = await setUp(t);
  await playAsGuest(page, daemon);
  const name = await birdRows(page).first().locator("bdi").textContent();
  await birdRows(page).first().click();
  await goTo(page, "Journal");

  await page.reload();
  await heading(page, "Journal").waitFor();
  await page.goBack();
  await heading(page, name).waitFor();
  await page.goBack();
  await heading(page, "Your loft").waitFor();
});
