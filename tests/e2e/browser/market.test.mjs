import assert from "node:assert/strict";
import { test } from "node:test";
import { birdRows, button, goTo, heading, playAsGuest, setUp } from "../support/browser.mjs";
import { coinsBecome } from "../support/staging.mjs";
import { eventually } from "../support/timeouts.mjs";
import { newTown, statsBecome } from "../support/town.mjs";
import { choose, hears, logInAs, named, offers } from "../support/town-steps.mjs";

function offerCountBecomes(page, count) {
  return eventually(`${count} offers`, async () => (await offers(page).count()) === count);
}

test("the market is searched, sorted and paged", async (t) => {
  const town = await newTown(t, 6, statsBecome(27, 95) + named({ 27: "Halley" }));
  for (const seller of (await town.connect()).slice(1)) {
    for (const bird of Object.keys(seller.state.birds).slice(0, 5)) {
      await seller.play("market.list", { bird, price: 1000 * Number(bird) });
    }
  }
  const page = await logInAs(t, town, "Odette");
  await goTo(page, "Market");
  await offerCountBecomes(page, 20);
  assert.match(await offers(page).first().textContent(), /7,000\sG/);
  await button(page, "Next").click();
  await heading(page, "25 birds, page 2").waitFor();
  await offerCountBecomes(page, 5);
  await page.reload();
  await heading(page, "25 birds, page 2").waitFor();
  await offers(page).nth(2).getByText("Navigation").click();
  await button(page, "Pedigree").waitFor();
  await button(page, "Back").click();
  await offers(page).nth(2).and(page.locator(":focus")).waitFor();

  await page.getByLabel("Sort").selectOption("Best");
  await offers(page).first().filter({ hasText: "Halley" }).waitFor();
  await page.getByLabel("Breed").selectOption("Racing Homer");
  await offerCountBecomes(page, 10);
  await button(page, "Filters").click();
  await choose(page, "Hens");
  await offerCountBecomes(page, 5);
  await page.getByLabel("Highest price").fill("14000");
  await offerCountBecomes(page, 2);
  await page.getByRole("slider", { name: "Speed" }).fill("90");
  await button(page, "Show every bird").click();
  await offerCountBecomes(page, 20);
});

test("a buyer is told of a new price and of a bird that has gone, and pays for neither", async (t) => {
  const town = await newTown(t, 3, `${coinsBecome(200)} UPDATE lofts SET has_trap = 0;`);
  const [, piet, rosa] = await town.connect();
  await piet.play("market.list", { bird: "7", price: 40 });
  const page = await logInAs(t, town, "Odette");
  await goTo(page, "Market");
  await offers(page).click();

  await button(page, /Buy for 40/).click();
  await piet.play("market.list", { bird: "7", price: 75 });
  await button(page, /Pay 40/).click();
  await hears(page, /You have paid nothing/);
  await page.getByText("The price has changed from 40 G to 75 G.").waitFor();
  await button(page, /Buy for 75/).click();
  await page.getByText(/This leaves you 125\sG, and the Trap costs 150/).waitFor();
  await button(page, "Not now").click();

  await rosa.play("market.buy", { bird: "7", price: 75 });
  await page.getByText("Another keeper bought it first.").waitFor();
  assert.equal(await button(page, /Buy for/).count(), 0);
  assert.deepEqual(town.ledgerOf("Odette"), {});
});

test("a bird is offered, repriced and withdrawn from its card", async (t) => {
  const page = await logInAs(t, await newTown(t, 1), "Odette");
  await birdRows(page).first().click();
  await button(page, "Offer for sale").click();
  assert.ok(Number(await page.getByLabel("Price, in G").inputValue()) > 0);
  await page.getByLabel("Price, in G").fill("125");
  await page.getByText("You get 112 G").waitFor();
  await page.keyboard.press("Enter");
  await page.getByText("For sale for 125 G.").waitFor();
  await page.goBack();
  await heading(page, "Your loft").waitFor();
  assert.doesNotMatch(page.url(), /offer/);

  await birdRows(page).first().click();
  await button(page, "Change price").click();
  await page.getByLabel("Price, in G").fill("9");
  await button(page, "Set the price").click();
  await button(page, "Yes, ask only 9").waitFor();
  await page.getByLabel("Price, in G").fill("9.000");
  await button(page, "Set the price").click();
  await page.getByText("For sale for 9,000 G.").waitFor();
  await button(page, "Withdraw").click();
  await button(page, "Stand at stud").waitFor();

  await goTo(page, "Market");
  await button(page, "Sell a bird").click();
  await heading(page, "Offer a bird").waitFor();
});

test("a closed market says all that it needs, and nothing leads into it", async (t) => {
  const { daemon, page } = await setUp(t);
  await playAsGuest(page, daemon);
  await goTo(page, "Loft");
  await birdRows(page).first().click();
  await page.getByText("Opens on day 30, to a claimed loft").waitFor();
  assert.ok(await button(page, "Offer for sale").isDisabled());
  assert.ok(await button(page, "Stand at stud").isDisabled());
  await button(page, /Sell for/).click();
  assert.doesNotMatch(await page.getByRole("dialog").textContent(), /Market/);
  await page.keyboard.press("Escape");

  await goTo(page, "Market");
  await page.getByText("claim your loft and reach its day 30").waitFor();
  assert.equal(await button(page, "Sell a bird").count(), 0);
  await choose(page, "Your offers");
  assert.ok(
    await button(page, /^Sell /)
      .first()
      .isDisabled(),
  );
});

test("a stud is previewed and hired, and his keeper is named in the chicks' pedigree", async (t) => {
  const town = await newTown(t, 2, named({ 2: "Philippa", 7: "Ferdinand" }));
  const [, piet] = await town.connect();
  await piet.play("stud.offer", { bird: "7", price: 30 });
  const page = await logInAs(t, town, "Odette");
  await goTo(page, "Market");
  await choose(page, "At stud");
  await offers(page).click();
  await button(page, "See his chicks with your hen").click();
  await button(page, "Philippa").click();
  await heading(page, "Potentials and type").waitFor();
  await button(page, /Pair them for 50/).click();
  await button(page, /Pay 50/).click();
  await button(page, /Ferdinand.*hired at stud/).waitFor();
  assert.deepEqual(town.ledgerOf("Piet"), { market_sale: 30, market_fee: -3 });

  await town.skipTo(0, "UPDATE nests SET hatches_on_day = 2;", { "time-scale": 60 });
  await button(page, /hired at stud/).waitFor({ state: "detached" });
  await page.locator(".occupant").first().click();
  await button(page, "Pedigree").click();
  await page.getByText("Ferdinand, hired from Piet").getByRole("link").click();
  await heading(page, "Piet").waitFor();
});
