import assert from "node:assert/strict";
import { test } from "node:test";
import { button, goTo, playAsGuest, setUp } from "../support/browser.mjs";
import { restage } from "../support/staging.mjs";
import { eventually } from "../support/timeouts.mjs";
import { newTown, statsBecome } from "../support/town.mjs";
import { logInAs, named } from "../support/town-steps.mjs";

function rowsOf(page, list) {
  return page.getByRole("list", { name: list }).getByRole("listitem");
}

async function openToss(t, sql) {
  const { daemon, page } = await setUp(t);
  await playAsGuest(page, daemon);
  if (sql) {
    await restage(daemon, sql);
    await page.reload();
  }
  await goTo(page, "Toss");
  await rowsOf(page, "Birds that can go").first().waitFor();
  return { daemon, page };
}

test("a toss shows its gain and each bird's risk first, and then the flight", async (t) => {
  const { page } = await openToss(
    t,
    "UPDATE birds SET navigation = 0, intelligence = 0 WHERE id = 1;",
  );
  const firstBird = rowsOf(page, "Birds that can go").first();
  assert.equal(await page.getByRole("radiogroup", { name: "Site" }).getByRole("radio").count(), 9);
  assert.equal(await rowsOf(page, "Birds that can go").count(), 4);
  await page.getByText("2 birds cannot go").click();
  assert.match(await rowsOf(page, "Cannot go").textContent(), /^Too wild: .+ and .+\. Hand-feed/);

  const nearby = await firstBird.textContent();
  assert.match(nearby, /risk of loss[\d.]+%/);
  await page.getByLabel("Toss from").selectOption("abbey");
  await page.getByRole("radio", { name: "Abbey", checked: true }).waitFor();
  await page.getByRole("radio", { name: "Lighthouse" }).check();
  assert.equal(await page.getByLabel("Toss from").inputValue(), "lighthouse");
  await page.getByText("+5 to 6").waitFor();
  assert.notEqual(await firstBird.textContent(), nearby);

  await button(page, "Pick the safest").click();
  await button(page, "Toss 4 birds from 100 km").click();
  await button(page.getByRole("dialog", { name: "A risky toss" }), "Toss anyway").click();
  await page.getByRole("timer").getByText("km to go").waitFor();
  assert.equal(await rowsOf(page, "On the way home").count(), 4);
  assert.equal(await page.locator(".bird-marker").count(), 4);
  assert.ok(await page.getByRole("radio", { name: "Abbey" }).isDisabled());
});

test("a bird kept home from the flock is tossed, and the result outlasts a reload", async (t) => {
  const { daemon, page } = await openToss(t);
  await goTo(page, "Outside");
  await button(page, "Release 4 birds").click();
  await goTo(page, "Toss");
  await button(rowsOf(page, "Flew today").first(), "Keep home tomorrow").click();
  await page.getByText("Stays home tomorrow").waitFor();
  await restage(daemon, "UPDATE birds SET flew_today = 0, status = 'home';");
  await rowsOf(page, "Birds that can go").nth(3).waitFor();
  await page.keyboard.press("f");
  await rowsOf(page, "Birds that can go").nth(1).waitFor({ state: "detached" });

  await button(page, "Pick the safest").click();
  await button(page, "Toss 1 bird from 5 km").click();
  await page.getByRole("timer").getByText("km to go").waitFor();
  await restage(daemon, "UPDATE lofts SET day_ms = (SELECT due_ms - 100 FROM tosses);");
  const gains = rowsOf(page, "The latest toss").getByText(/\+\d+ points/);
  await gains.first().waitFor();
  await page.reload();
  await gains.first().waitFor();
});

test("a lost bird is listed with what can bring it back, until it walks in", async (t) => {
  const { daemon, page } = await openToss(t);
  const lostFor = (days) =>
    `UPDATE birds SET status = 'lost', lost_on_day = (SELECT day FROM lofts) - ${days} WHERE id < 5;`;
  const hope = (words) => rowsOf(page, "Lost birds").getByText(words).first().waitFor();

  await restage(daemon, `UPDATE lofts SET day = 20, has_trap = 1; ${lostFor(2)}`);
  await hope("May walk in for 3 more days");
  await restage(daemon, lostFor(7));
  await hope("In 3 days it may come back as a stray");
  await restage(daemon, lostFor(10));
  await hope("May follow a flock home");

  // Walking in is a matter of chance, so the birds are lost afresh until one does.
  await eventually("a bird to walk in", async () => {
    await restage(daemon, lostFor(0), { "time-scale": 600 });
    await eventually("its days to pass", async () => {
      const [{ hopeful }] = daemon.sql(
        "SELECT count(*) AS hopeful FROM birds, lofts WHERE status = 'lost' AND day - lost_on_day < 5",
      );
      return hopeful === 0;
    });
    return daemon.sql("SELECT id FROM birds WHERE id < 5 AND status = 'home'").length > 0;
  });
  await rowsOf(page, "Birds that can go").first().waitFor();
});

test("each basket names the order of its birds, and can be given another", async (t) => {
  const town = await newTown(t, 1, statsBecome(2, 95) + named({ 1: "Aaron", 2: "Zeno" }));
  const [tab] = await town.connect();
  await tab.play("shop.buy", { item: "perches" });
  for (let bought = 0; bought < 5; bought++) {
    await tab.play("shop.buy", { item: "bird", breed: "nun" });
  }
  const page = await logInAs(t, town, "Odette");
  const first = rowsOf(page, "Birds that can go").first();
  for (const [where, order, leader] of [
    ["Toss", "By arrival", "Aaron"],
    ["Races", "Best first", "Zeno"],
  ]) {
    await goTo(page, where);
    await first.getByText(leader).waitFor();
    assert.equal(await page.getByLabel("Sort").locator(":checked").textContent(), order);
  }
  await page.getByLabel("Sort").selectOption("By name");
  await first.getByText("Aaron").waitFor();
});
