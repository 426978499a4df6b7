import assert from "node:assert/strict";
import { test } from "node:test";
import { heading, playAsGuest, setUp } from "../support/browser.mjs";
import { eventually } from "../support/timeouts.mjs";

const DAY_SECONDS = 120;
const REAL_DAY_MS = 24 * 60 * 60 * 1000;

/** The loft's age in seconds, from the date and the countdown to dusk that the page shows. */
async function secondsShown(page) {
  const text = await page.getByRole("banner").innerText();
  const [day, minutes, seconds] = /Day (\d+).*?(\d):(\d\d)/s.exec(text).slice(1).map(Number);
  return day * DAY_SECONDS - (minutes * 60 + seconds);
}

test("a browser clock a day ahead changes nothing, and the countdown stays right", async (t) => {
  const { daemon, page } = await setUp(t, { awayReports: "all" });
  const startedAt = performance.now();
  await playAsGuest(page, daemon);

  async function assertCountdownKeepsRealTime() {
    const before = await secondsShown(page);
    await eventually("the countdown to move on", async () => (await secondsShown(page)) > before);
    const shown = await secondsShown(page);
    const reallyPassed = (performance.now() - startedAt) / 1000;
    assert.ok(shown <= reallyPassed, `${shown} s shown, but only ${reallyPassed} s have passed`);
  }

  await page.clock.setSystemTime(Date.now() + REAL_DAY_MS);
  await assertCountdownKeepsRealTime();

  await page.reload();
  await heading(page, "Your loft").waitFor();
  assert.ok((await page.evaluate(() => Date.now())) > Date.now() + REAL_DAY_MS / 2);
  await assertCountdownKeepsRealTime();
  assert.equal(await page.getByRole("dialog").count(), 0);
});
