import assert from "node:assert/strict";
import { test } from "node:test";
import { button, goTo, heading } from "../support/browser.mjs";
import { keeperOfEveryScreen, openScreen, SCREENS } from "../support/screens.mjs";
import { eventually } from "../support/timeouts.mjs";
import { choose } from "../support/town-steps.mjs";

const ELSEWHERE = { address: "#/visit/999", landmark: (page) => heading(page, "A visit") };

/** A reload is slow, and every screen's address is read by the same code. */
const RELOADED_EVERY = 4;

/** Each with where it lands. */
const NONSENSE = {
  "#/nowhere": "#/loft",
  "#/constructor/toString": "#/loft",
  "#/market/%E0%A4%A": "#/market",
  "#/Town/Mail/": "#/town/mail",
  "#/loft/nests/bird/999": "#/loft/nests",
  "#/shop/lab/heat/1?site=abbey": "#/shop",
  "#/garden/tricks/lab/swing": "#/garden/lab/day",
  "#/races/leaders?season=77": "#/races/leaders",
  "#/shop/plate/helmet/offer/x": "#/shop",
  "#/visit/-1": "#/visit/nobody",
  "#/shows/heat/1": "#/races/heat/1",
};

function isAt(page, address) {
  return eventually(
    `the address ${address}`,
    async () => (await page.evaluate(() => location.hash)) === address,
  );
}

test("addresses", async (t) => {
  const { daemon, page } = await keeperOfEveryScreen(t);
  await page.goto(`${daemon.url}/#/journal`);

  await t.test("each screen opens by a link and comes Back, and a reload stays there", async () => {
    for (const [index, screen] of SCREENS.entries()) {
      await openScreen(page, screen);
      await openScreen(page, ELSEWHERE);
      await page.goBack();
      await screen.landmark(page).waitFor();
      if (index % RELOADED_EVERY === 0) {
        await page.reload();
        await screen.landmark(page).waitFor();
      }
      assert.equal(new URL(page.url()).hash, screen.address);
    }
  });

  await t.test("nonsense lands on the nearest screen", async () => {
    for (const [typed, landing] of Object.entries(NONSENSE)) {
      await page.goto(`${daemon.url}/${typed}`);
      await isAt(page, landing);
    }
    await page.goto(`${daemon.url}/#/market/stud?breed=dodo&speed=x&price=99999999999&sort=0`);
    await page.getByRole("list", { name: "Offers" }).waitFor();
  });

  await t.test("a tab is a step, and a filter is none but is found as it was left", async () => {
    const isChosen = (name) => page.getByRole("radio", { name, checked: true }).waitFor();
    await page.goto(`${daemon.url}/#/market`);
    await isChosen("For sale");
    await choose(page, "At stud");
    await isChosen("At stud");
    await page.getByLabel("Sort").selectOption("best");
    await isAt(page, "#/market/stud?sort=best");
    await goTo(page, "Loft");
    await goTo(page, "Market");
    await isAt(page, "#/market?sort=best");
    await page.evaluate(() => history.go(-3));
    await isAt(page, "#/market");
  });

  await t.test("a link outlasts the welcome", async () => {
    await page.goto("about:blank");
    await page.context().clearCookies();
    await page.goto(`${daemon.url}/#/races/heat/1`);
    await button(page, "Play now").click();
    await heading(page, "Club race").waitFor();
  });
});
