import assert from "node:assert/strict";
import { test } from "node:test";
import { button, goTo, heading, openBrowser } from "../support/browser.mjs";
import { hasFocus } from "../support/keyboard.mjs";
import { listenTo, liveTexts } from "../support/screen-reader.mjs";
import { eventually } from "../support/timeouts.mjs";
import { newTown, RACE, statsBecome } from "../support/town.mjs";
import { chatLines, named } from "../support/town-steps.mjs";

/** SQL that has a flock out just before this day's dusk. */
function duskOf(day, bird) {
  return `UPDATE lofts SET day = ${day}, day_ms = 119000 WHERE player_id = 1;
          UPDATE birds SET status = 'outside', flew_today = 1 WHERE id = ${bird};`;
}

/** By the town's dice. */
const DAY_OF_A_HAWK = 22;
const DAY_OF_A_STRAY = 42;

test("what a screen reader is told", async (t) => {
  const town = await newTown(t, 2, statsBecome(1, 100) + named({ 1: "Bruno" }));
  const [odette, piet] = await town.connect();
  await odette.play("contest.enter", { contest: "club", bird: "1" });
  await odette.play("nest.pair", { cock: "3", hen: "2" });
  await piet.play("chat.say", { text: "Old news" });
  const page = await openBrowser(t);
  const said = await listenTo(page);
  const [name, value] = town.players[0].cookie.split("=");
  await page.context().addCookies([{ name, value, url: town.daemon.url }]);
  await page.goto(`${town.daemon.url}/#/town`);

  async function saysOnce(pattern) {
    await eventually(`the words ${pattern}`, async () => (await said(pattern)).length > 0);
    assert.equal((await said(pattern)).length, 1, String(pattern));
  }

  await t.test("a new line of chat, but not the old ones", async () => {
    await chatLines(page).getByText("Old news").waitFor();
    await piet.play("chat.say", { text: "Good evening" });
    await saysOnce(/Good evening/);
    assert.deepEqual(await said(/Old news/), []);
    assert.ok((await liveTexts(page)).includes("Good evening"));
  });

  await t.test("a lost connection and its return, with nothing from a live race", async () => {
    await goTo(page, "Races");
    await button(page, "Withdraw").waitFor();
    await town.daemon.stop();
    await saysOnce(/Cut off/);
    assert.ok((await liveTexts(page)).includes("Cut off from the server."));
    await town.skipTo(RACE.starts + 30_000);
    await saysOnce(/Connected again/);
    await page.getByText("of 12 clocked").waitFor();
    assert.deepEqual(
      (await liveTexts(page)).filter((text) => /km|clocked|\d:\d\d/.test(text)),
      [],
    );
  });

  await t.test("a result", async () => {
    await town.skipTo(RACE.ends - 25_000, "", { "time-scale": 10 });
    await heading(page, "Result").waitFor();
    await saysOnce(/^Bruno won/);
  });

  await t.test("the hawk and a hatch, even from behind a dialog", async () => {
    await button(page, "Account and settings").click();
    const hatching = `UPDATE nests SET hatches_on_day = ${DAY_OF_A_HAWK + 1}, fledges_on_day = 99;`;
    await town.skipTo(RACE.ends, duskOf(DAY_OF_A_HAWK, 4) + hatching, { "time-scale": 1 });
    await saysOnce(/^Hawk!/);
    await saysOnce(/ hatched/);
    await saysOnce(/^The hawk/);
    await page.keyboard.press("Escape");
  });

  await t.test("a stray, and what the scene shows", async () => {
    await town.skipTo(RACE.ends, duskOf(DAY_OF_A_STRAY, 1));
    await saysOnce(/^A stray came down/);
    const label = await page.locator("#scene").getAttribute("aria-label");
    assert.match(label, /^Your rooftop, with \d pigeons? perched.* and a stray by the Trap$/);
  });

  await t.test("a refusal, and a change of page", async () => {
    await goTo(page, "Town");
    await page.getByRole("radio", { name: "Chat" }).waitFor();
    assert.ok(await hasFocus(heading(page, "Town")));
    await page.getByLabel("Say something").fill("coo ".repeat(60));
    await page.keyboard.press("Enter");
    await saysOnce(/200/);
  });
});
