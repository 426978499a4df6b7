import assert from "node:assert/strict";
import { test } from "node:test";
import { birdRows, button, goTo, hasHeard, heading, openBrowser } from "../support/browser.mjs";
import { newSupplier } from "../support/orders.mjs";
import { restage, timePasses } from "../support/staging.mjs";

test("a keeper delivers a wanted bird, buys the dealer's cock, and sees the order close", async (t) => {
  const named = () => "UPDATE birds SET name = 'Sample' WHERE id = 6;";
  const { daemon, player, orders } = await newSupplier(t, named);
  const page = await openBrowser(t);
  const [name, value] = player.cookie.split("=");
  await page.context().addCookies([{ name, value, url: daemon.url }]);
  await page.goto(daemon.url);

  const marked = birdRows(page).filter({ has: page.getByLabel("An order wants it") });
  await marked.click();
  await button(page, "Sell for").click();
  await page.getByText(new RegExp(`would pay ${orders.easy.pays}\\sG for Sample`)).waitFor();
  await button(page.getByRole("dialog"), "Keep").click();

  await goTo(page, "Orders");
  await page.getByRole("link", { name: "A bird fits" }).click();
  await button(page, "Deliver Sample").click();
  await button(page, "Deliver for").dblclick();
  await page.getByText("You have filled this order.").waitFor();
  await heading(page, "Delivered!").waitFor();
  assert.equal(await hasHeard(page, /already has a bird/), false);
  const thanks = await page.locator("blockquote").textContent();
  await button(page, "Its pedigree").click();
  await page.getByRole("dialog").getByText(thanks).waitFor();
  await page.getByLabel("One of your birds fits an order").first().waitFor({ state: "detached" });

  await page.goto(`${daemon.url}/#/orders/order?id=${orders.middling.id}`);
  await button(page, "Buy him for 100").click();
  await button(page, "Find a hen for").click();
  await page.getByRole("list", { name: "Hens that can nest" }).getByRole("button").first().click();
  await page.getByRole("region", { name: "Orders" }).waitFor();

  await page.goto(`${daemon.url}/#/orders/order?id=${orders.easy.id}`);
  await page.getByText(thanks).waitFor();
  await restage(daemon, timePasses(2 * 24 * 60 * 60));
  await heading(page, "This order is not on the board").waitFor();
});
