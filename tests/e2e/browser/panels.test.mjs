import assert from "node:assert/strict";
import { test } from "node:test";
import { birdRows, button, goTo, heading, playAsGuest, setUp } from "../support/browser.mjs";
import { coinsBecome, restage } from "../support/staging.mjs";

test("without WebGL the game plays from the panels, by its keys", async (t) => {
  const { daemon, page } = await setUp(t);
  const scripts = [];
  page.on(
    "response",
    (response) => response.url().endsWith(".js") && scripts.push(response.text()),
  );
  await playAsGuest(page, daemon);
  assert.equal(
    await page.evaluate(() => document.createElement("canvas").getContext("webgl2")),
    null,
  );
  await page.locator("#scene").waitFor({ state: "hidden" });
  assert.equal(await birdRows(page).locator(".sketch").count(), 6);

  await page.keyboard.press("h");
  await page.getByText("Bond 80").waitFor();

  await page.keyboard.press("2");
  await button(page, "Release 4 birds").waitFor();
  await page.keyboard.press("r");
  await page.getByRole("list", { name: "In the air" }).waitFor();
  assert.equal(await page.locator(".flat .flyer").count(), 4);
  assert.equal(await page.locator(".flat .sketch").count(), 2);
  await page.keyboard.press("c");
  await button(page, /^Release \d/).waitFor();
  await page.keyboard.press("f");
  await page.getByRole("list", { name: "In the air" }).waitFor();

  for (const script of await Promise.all(scripts)) {
    assert.ok(!script.includes("THREE.WebGLRenderer"), "three.js is not fetched");
  }

  await page.keyboard.press("3");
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

  const longOdds = page.getByRole("main").getByText(/1 in [\d,]+/);
  assert.equal(await longOdds.count(), 0);
  await button(page, "Where these odds come from").click();
  await page.getByRole("cell", { name: /^1 in [\d,]+$/ }).waitFor();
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

test("the dealer will not take every bird, and says so before any confirming", async (t) => {
  const { daemon, page } = await setUp(t);
  await playAsGuest(page, daemon);
  await goTo(page, "Shop");
  await page.getByRole("radio", { name: "Sell to the dealer" }).check();
  await page.getByRole("checkbox").first().waitFor();
  for (const box of await page.getByRole("checkbox").all()) {
    await box.check();
  }
  assert.ok(await button(page, "Keep at least one bird").isDisabled());
  await page.getByRole("checkbox").first().uncheck();
  assert.ok(await button(page, /^Sell for/).isEnabled());
});

test("on a phone, Same flock again gives way to a Release of the same birds", async (t) => {
  const { daemon, page } = await setUp(t);
  await page.setViewportSize({ width: 390, height: 844 });
  await playAsGuest(page, daemon);
  await goTo(page, "Outside");
  await button(page, "Release 4 birds").click();
  await button(page, "Call home").click();
  await button(page, "Release 4 birds").waitFor();
  assert.ok(await button(page, "Same flock again").isHidden());
  await page.getByRole("checkbox").first().uncheck();
  await button(page, "Same flock again").waitFor();
});

test("a keeper too poor for the Trap is led to the pets, and on day 25 to a neighbour", async (t) => {
  const { daemon, page } = await setUp(t);
  const hint = page.getByRole("complementary", { name: "Guide" });
  await playAsGuest(page, daemon);
  await restage(daemon, `${coinsBecome(40)} UPDATE lofts SET goals = 'fly_flock';`);
  await hint.getByText("A macaw from the Aviary is free").waitFor();
  await hint.getByRole("link", { name: "Aviary" }).waitFor();
  await restage(daemon, "UPDATE lofts SET day = 25;");
  await hint.getByText("A neighbour has a spare Trap").waitFor();
});
