import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { awayReport } from "../support/away-reports.mjs";
import {
  birdRows,
  button,
  goTo,
  hasHeard,
  heading,
  setUp,
  signUp,
  visit,
} from "../support/browser.mjs";
import { restage, timePasses } from "../support/staging.mjs";
import { eventually } from "../support/timeouts.mjs";

const TIME_SCALE = 30;
const DAY_SECONDS = 120 / TIME_SCALE;

/** The key that the player's guide recommends for what the Trap's panel says. */
function bestKey(panel) {
  if (panel.includes("Feeding.") && panel.includes("Under the Trap")) {
    return "p";
  }
  const worthGrain = !panel.includes("no grain left") && !panel.includes("Under the Trap");
  return panel.includes("Curious.") && worthGrain ? "s" : "w";
}

/** Flies the flock each day and tries each stray, until one is caught. Returns the tab's titles. */
async function playUntilCatch(page) {
  const titles = new Set();
  await page.keyboard.press("t");
  for (;;) {
    const panel = await page.evaluate(() => document.querySelector("main").textContent);
    if (panel.startsWith("Caught!")) {
      return [...titles];
    }
    titles.add(await page.title());
    await page.keyboard.press("f");
    await page.keyboard.press(panel.includes("Try to catch it") ? "b" : bestKey(panel));
    await pause(50);
  }
}

test("a keeper signs up, flies a flock, catches a stray, leaves, and comes back to a report", {
  timeout: 600_000,
}, async (t) => {
  const { daemon, page } = await setUp(t, {
    scene: true,
    awayReports: "absences",
    flags: { "time-scale": TIME_SCALE },
  });
  await signUp(page, daemon, "Marguerite");
  assert.equal(await birdRows(page).count(), 6);

  await goTo(page, "Shop");
  await button(page, /^Buy (The|A spare) Trap/)
    .last()
    .click();
  await button(page, "Practise a catch").waitFor();

  await goTo(page, "Outside");
  await page
    .getByRole("region", { name: "Odds" })
    .getByText(/^(low|medium|high)$/)
    .waitFor();
  await button(page, "Release 4 birds").click();
  await eventually("the flock to train and come home", async () => {
    await page.keyboard.press("f");
    return (await hasHeard(page, /gained/)) && hasHeard(page, /Dusk\. \d birds flew/);
  });

  const titles = await playUntilCatch(page);
  assert.ok(
    titles.some((title) => /^\d+:\d\d A stray!/.test(title)),
    `titles: ${titles}`,
  );
  await page.getByRole("textbox", { name: "Name" }).fill("Stowaway");
  await button(page, "Save").click();
  await heading(page, "Stowaway").waitFor();
  await page.getByText("once a stray").waitFor();

  await page.goto("about:blank");
  await restage(daemon, timePasses(2 * DAY_SECONDS));
  await visit(page, daemon);
  const report = awayReport(page);
  await report.getByText(/^[1-6] days? went by$/).waitFor();

  await page.reload();
  await report.getByRole("button", { name: "Back to the loft" }).click();
  await report.waitFor({ state: "detached" });
  await birdRows(page).filter({ hasText: "Stowaway" }).waitFor();
});
