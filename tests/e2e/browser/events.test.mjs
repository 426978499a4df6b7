import assert from "node:assert/strict";
import { test } from "node:test";
import { awayReport } from "../support/away-reports.mjs";
import { button, goTo, hasHeard, heading, playAsGuest, setUp, visit } from "../support/browser.mjs";
import { HAWK_IS_DUE, NEWEST_BIRD_STRAYS, restage } from "../support/staging.mjs";
import { eventually } from "../support/timeouts.mjs";

/** A new keeper's page, opened on a loft that was staged while they were out. */
async function stagedLoft(t, sql, prepare = () => {}) {
  const { daemon, page } = await setUp(t, { tips: true, awayReports: "all" });
  await playAsGuest(page, daemon);
  await page.goto("about:blank");
  await restage(daemon, sql);
  await prepare(page);
  await visit(page, daemon);
  return page;
}

test("the hawk is announced, and its victim gets a farewell and a line in the journal", async (t) => {
  const page = await stagedLoft(t, HAWK_IS_DUE);
  const outcome = /^The hawk took \w+\.$/;

  await eventually("the hawk", () => hasHeard(page, /^Hawk!$/));
  await eventually("its outcome", () => hasHeard(page, outcome));
  assert.ok(await hasHeard(page, /^Dusk\. 4 birds flew\. Feed cost \d\sG\.$/));
  const farewell = page.getByRole("complementary", { name: "Farewell" });
  await farewell.locator(".portrait").waitFor();
  await button(farewell, "Dismiss").click();
  await page.getByText("That was the hawk").waitFor();
  await goTo(page, "Journal");
  await page.getByRole("main").getByText(outcome).first().waitFor();
});

/** Runs in the page, so that it comes before the strike however slow the machine is. */
function reloadAtTheAlarm() {
  const observer = new MutationObserver(() => {
    if (window.newsHeard.has("Hawk!")) {
      observer.disconnect();
      location.reload();
    }
  });
  observer.observe(document, { childList: true, subtree: true });
}

test("a reload during the stoop brings a report of the kill, which points to any mail", async (t) => {
  const page = await stagedLoft(t, `${HAWK_IS_DUE} UPDATE lofts SET unread_mail = 2;`, (tab) =>
    tab.addInitScript(reloadAtTheAlarm),
  );

  const report = awayReport(page);
  await report.getByText(/^The hawk took \w+\.$/).waitFor();
  await report.getByText("2 letters wait for you.").waitFor();
  await button(report, "Read the mail").click();
  await page.waitForURL(/#\/town\/mail$/);
  await report.waitFor({ state: "detached" });
});

test("a full loft says so before an attempt at a stray", async (t) => {
  const page = await stagedLoft(
    t,
    `UPDATE lofts SET has_trap = 1, perches = 1; ${NEWEST_BIRD_STRAYS}`,
  );
  await heading(page, "Your loft").waitFor();
  await page.getByText("Every perch is taken").waitFor();
  await button(page, "No free perch").click();
  await page.getByRole("main").getByText("Your loft is full").waitFor();
  assert.ok(await button(page, "Try to catch it").isDisabled());
  await button(page, "Sell a bird").click();
  await page.getByRole("list", { name: "Birds you can sell" }).waitFor();
});

test("a stray that shies from the right move is said to have hidden its alarm", async (t) => {
  const page = await stagedLoft(
    t,
    `UPDATE lofts SET has_trap = 1; ${NEWEST_BIRD_STRAYS}
     INSERT INTO attempts (player_id, bird, occasion, practice, distance, grain, turns_left, mood, posture)
       SELECT player_id, bird, 1, 0, 2, 3, 7, 'alert', 'curious' FROM strays;`,
  );
  await button(page, "A stray to catch").click();
  await page.getByText("Curious.").waitFor();
  await button(page, "Scatter").click();
  await page
    .getByRole("main")
    .getByText(/hid(ing)? its alarm/)
    .waitFor();
});

test("Back closes a dialog that has no address", async (t) => {
  const { daemon, page } = await setUp(t);
  await playAsGuest(page, daemon);
  await goTo(page, "Shop");
  await button(page, "Account and settings").click();
  await page.getByRole("dialog").waitFor();
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });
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
  await page.goBack();
  await topIs("Bird 300");
  await page.goForward();
  await page.reload();
  await topIs(`Bird ${300 - pageLength}`);
  await button(page, "Newer").click();
  await topIs("Bird 300");
});
