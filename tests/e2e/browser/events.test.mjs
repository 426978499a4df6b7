import assert from "node:assert/strict";
import { test } from "node:test";
import { button, goTo, hasHeard, playAsGuest, setUp } from "../support/browser.mjs";
import { eventually } from "../support/patience.mjs";

/** Releases the tame birds, and sends them up again each day until the check holds. */
async function flyUntil(page, what, check) {
  await goTo(page, "Outside");
  await button(page, /^Release/).click();
  await eventually(what, async () => {
    await page.keyboard.press("f");
    return check();
  });
}

test("the hawk is announced, and then its outcome, which the journal keeps", async (t) => {
  const { daemon, page } = await setUp(t, { flags: { "time-scale": 1000 } });
  await playAsGuest(page, daemon);
  const outcome = /^The hawk (took \w+|stooped on \w+, who got away)\.$/;

  await flyUntil(page, "the hawk", () => hasHeard(page, /^Hawk!$/));
  await eventually("its outcome", () => hasHeard(page, outcome));
  await goTo(page, "Journal");
  await page.getByRole("main").getByText(outcome).first().waitFor();
});

test("a full loft says so before an attempt at a stray", async (t) => {
  const { daemon, page } = await setUp(t, { flags: { "time-scale": 100 } });
  await playAsGuest(page, daemon);
  await page.goto("about:blank");
  await daemon.stop();
  daemon.sql("UPDATE lofts SET has_trap = 1, perches = 1");
  await daemon.start();
  await page.goBack();

  const report = button(page, "Back to the loft");
  await page.addLocatorHandler(report, () => report.click());
  let panel;
  await flyUntil(page, "a stray", async () => {
    await page.keyboard.press("t");
    panel = await page.getByRole("main").ariaSnapshot();
    return panel.includes("Try to catch it");
  });
  assert.match(panel, /Your loft is full/);
  assert.match(panel, /button "Try to catch it" \[disabled\]/);
});

test("the journal turns to older pages, and back", async (t) => {
  const { daemon, page } = await setUp(t);
  await playAsGuest(page, daemon);
  await daemon.stop();
  daemon.sql(`
    WITH RECURSIVE numbers(n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM numbers WHERE n < 300)
    INSERT INTO events (player_id, id, happened_at, day, kind, away, bird_id, name, breed)
    SELECT player_id, 1000 + n, unixepoch(), 1, 'tamed', 0, 1, 'Bird ' || n, 'helmet'
    FROM numbers, lofts`);
  await daemon.start();

  await goTo(page, "Journal");
  const names = page.getByRole("main").locator("bdi");
  const topIs = (name) =>
    eventually(`${name} to be on top`, async () => (await names.first().textContent()) === name);
  await topIs("Bird 300");
  const pageLength = await names.count();
  await button(page, "Older").click();
  await topIs(`Bird ${300 - pageLength}`);
  await button(page, "Newer").click();
  await topIs("Bird 300");
});
