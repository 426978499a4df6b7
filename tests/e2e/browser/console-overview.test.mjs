import assert from "node:assert/strict";
import { test } from "node:test";
import { barriers, DESKTOP, PHONE, resize } from "../support/accessibility.mjs";
import { admin } from "../support/admin.mjs";
import { setUp } from "../support/browser.mjs";
import { newPlayer } from "../support/player.mjs";
import { restage } from "../support/staging.mjs";

const A_PAST = `
  INSERT INTO hourly_totals VALUES ((unixepoch() / 86400 - 89) * 24, 9, 1234, 5000, 70);
  INSERT INTO cohorts SELECT column1, unixepoch() / 86400 - 10, column2 FROM (VALUES (0, 40), (1, 10));`;

test("the overview charts the realm's past, and warns of what is wrong", async (t) => {
  const { daemon, page } = await setUp(t);
  const [name, value] = (await newPlayer(daemon, "Mona")).cookie.split("=");
  admin(daemon, "role", "Mona", "moderator");
  await restage(daemon, A_PAST, { "backup-interval-s": 0 });
  await page.context().addCookies([{ name, value, url: daemon.url }]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${daemon.url}/#/admin`);

  const firstReading = (chart) =>
    page.getByRole("slider", { name: `Chart of ${chart}` }).getAttribute("aria-valuetext");
  assert.match(await firstReading("daily actives"), /Played 1,234 · New accounts 0$/);
  assert.match(await firstReading("coins made and sunk"), /Made 5,000\sG · Sunk 70\sG$/);
  assert.match(await firstReading("players online"), /Most at once 0$/);
  assert.equal(await firstReading("retention"), "Day 1 · Played 25.0%");
  await page.getByText("Scheduled backups are off.").waitFor();
  for (const size of [DESKTOP, PHONE]) {
    await resize(page, size);
    assert.deepEqual(await barriers(page), []);
  }
});
