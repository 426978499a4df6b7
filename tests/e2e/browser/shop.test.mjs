import assert from "node:assert/strict";
import { test } from "node:test";
import { button, goTo, playAsGuest, setUp } from "../support/browser.mjs";
import { coinsBecome, restage } from "../support/staging.mjs";

async function openShop(t, sql = "") {
  const { daemon, page } = await setUp(t);
  await playAsGuest(page, daemon);
  await restage(daemon, `${coinsBecome(2000)} UPDATE lofts SET has_trap = 1; ${sql}`);
  await page.getByText("2,000").waitFor();
  await goTo(page, "Shop");
  return page;
}

test("decorations go up and come down, and one paint covers another", async (t) => {
  const page = await openShop(t);
  await page.getByRole("radio", { name: "Decorate" }).check();
  await button(page, "Buy Bunting").click();
  await button(page, "Take down: Bunting").click();
  await button(page, "Put up: Bunting").click();
  await button(page, "Take down: Bunting").waitFor();

  await button(page, "Buy Sage paint").click();
  await button(page, "Strip off: Sage paint").waitFor();
  await button(page, "Buy Rose paint").click();
  await button(page, "Paint on: Sage paint").waitFor();
  await button(page, "Strip off: Rose paint").waitFor();
});

test("the shop tells of the nest that perches bring, and tests a bird's DNA", async (t) => {
  const page = await openShop(t, "UPDATE birds SET name = 'Sample' WHERE id = 1;");
  const stats = page.locator(".offer .stat-name");
  assert.ok((await stats.first().boundingBox()).width > 20, "a stat's name can be seen");
  await button(page, "Buy More perches").click();
  await page.getByText("Room for 24 birds instead of 16, and one more nest box").waitFor();

  await button(page, "Buy a DNA test").click();
  await button(page, "Buy a test of Sample").click();
  await page.getByText("DNA tested", { exact: true }).waitFor();
});

test("a bird that is bought is shown, and Back finds the shop as it was", async (t) => {
  const page = await openShop(t);
  await page.getByRole("radio", { name: "Hen" }).check();
  await button(page, "Buy Nun").click();
  await button(page, "Rename").waitFor();
  assert.match(page.url(), /#\/shop\/bird\/7$/);
  await button(page, "Back").click();
  await page.getByRole("radio", { name: "Hen", checked: true }).waitFor();
});

test("the dealer says why he cannot take a bird", async (t) => {
  const page = await openShop(
    t,
    `UPDATE birds SET locked = 1 WHERE id = 3;
     UPDATE birds SET status = 'lost', lost_on_day = 1 WHERE id = 4;`,
  );
  await page.getByRole("radio", { name: "Sell to the dealer" }).check();
  const kept = page.getByRole("list", { name: "Not for sale now" });
  await kept.getByText("Locked · 5").waitFor();
  await kept.getByText("Lost · 5").waitFor();
  assert.equal(await page.getByRole("checkbox").count(), 4);

  await button(kept, "Unlock").click();
  await page.getByRole("checkbox").nth(4).waitFor();
});
