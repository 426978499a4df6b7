import assert from "node:assert/strict";
import { test } from "node:test";
import { assertSound } from "../support/admin.mjs";
import { birdRows, button, goTo, heading } from "../support/browser.mjs";
import { newTown, RACE, statsBecome } from "../support/town.mjs";
import { chatLines, choose, hears, logInAs, named, offers, say } from "../support/town-steps.mjs";

function rowsOf(page, list) {
  return page.getByRole("list", { name: list, exact: true }).getByRole("listitem");
}

test("two keepers in two browsers race, trade a bird, visit and chat", async (t) => {
  const birds =
    statsBecome(1, 100) +
    statsBecome(7, 70) +
    named({ 1: "Halley", 7: "Ferdinand", 8: "Wilhelmina" });
  const town = await newTown(t, 2, birds);
  const odette = await logInAs(t, town, "Odette");
  const piet = await logInAs(t, town, "Piet");
  const both = [odette, piet];

  await t.test("they race in one heat, and see the same result", async () => {
    for (const page of both) {
      await goTo(page, "Races");
      await button(page, /^Basket/).click();
      await button(page, "Withdraw").waitFor();
    }
    await rowsOf(odette, "In this heat").getByRole("link", { name: "Piet" }).waitFor();

    await town.skipTo(RACE.starts);
    await rowsOf(odette, "Standings").getByText("Ferdinand").first().waitFor();
    await rowsOf(piet, "Standings").getByText("Halley").first().waitFor();

    await town.skipTo(RACE.ends - 20_000, "", { "time-scale": 10 });
    const results = [];
    for (const page of both) {
      await rowsOf(page, "Result").first().filter({ hasText: "Halley" }).waitFor();
      results.push(await rowsOf(page, "Result").locator(".score > b").allTextContents());
    }
    assert.equal(results[0].length, 12);
    assert.deepEqual(results[0], results[1]);
    await town.skipTo(RACE.ends + 60_000, "", { "time-scale": 1 });
  });

  await t.test("Odette buys the bird that Piet lists", async () => {
    await goTo(piet, "Market");
    await choose(piet, "Your offers");
    await button(piet, "Sell Wilhelmina").click();
    await piet.getByLabel("Price, in G").fill("200");
    await button(piet, "Offer for sale").click();
    await piet.getByText("For sale, 200 G").waitFor();

    await goTo(odette, "Market");
    await offers(odette).click();
    await button(odette, /Buy for 200/).click();
    await button(odette, /Pay 200/).click();
    await hears(piet, /Wilhelmina was bought by Odette\. You got 180/);
    await goTo(odette, "Loft");
    await birdRows(odette).filter({ hasText: "Wilhelmina" }).waitFor();
    assert.deepEqual(town.ownersOf(8), ["Odette"]);
    assert.equal(town.ledgerOf("Odette").market_purchase, -200);
  });

  await t.test("they chat", async () => {
    for (const page of both) {
      await goTo(page, "Town");
    }
    await say(odette, "She is a beauty. Come and see!");
    await chatLines(piet).getByText("She is a beauty").waitFor();
    await say(piet, "On my way");
    await chatLines(odette).getByText("On my way").waitFor();
  });

  await t.test("Piet follows her name to her loft, and sees her flock go up", async () => {
    await chatLines(piet).getByRole("link", { name: "Odette" }).last().click();
    await heading(piet, "Odette").waitFor();
    await piet.getByRole("region", { name: "Birds" }).getByText("Wilhelmina").first().waitFor();
    assert.match(await rowsOf(piet, "Honours").first().textContent(), /1\s*Race wins/);

    await goTo(odette, "Loft");
    await birdRows(odette).filter({ hasText: "Wilhelmina" }).click();
    await button(odette, "Fly").click();
    await button(piet, "Watch 1 bird fly").waitFor();
  });

  assertSound(town.daemon.database);
});
