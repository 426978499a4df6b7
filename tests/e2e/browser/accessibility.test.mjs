import assert from "node:assert/strict";
import { test } from "node:test";
import { barriers, DESKTOP, layoutBarriers, PHONE, resize } from "../support/accessibility.mjs";
import { awayReport } from "../support/away-reports.mjs";
import {
  button,
  heading,
  openBrowser,
  playAsGuest,
  setUp,
  submitCredentials,
  visit,
} from "../support/browser.mjs";
import { newPlayer, PASSWORD } from "../support/player.mjs";
import { keeperOfEveryScreen, openScreen, SCREENS } from "../support/screens.mjs";
import { NEWEST_BIRD_STRAYS } from "../support/staging.mjs";
import { newTown, RACE, SHOW, STRAYS_UNDER_THE_TRAP, statsBecome } from "../support/town.mjs";
import { choose } from "../support/town-steps.mjs";

/** A small phone, a phone on its side, and the desktop at a zoom of 200%. */
const CRAMPED = [
  { width: 320, height: 568 },
  { width: 844, height: 390 },
  { width: DESKTOP.width / 2, height: DESKTOP.height / 2 },
];

const DEVICES = {
  desktop: { size: DESKTOP, touch: false, alsoAt: [] },
  phone: { size: PHONE, touch: true, alsoAt: CRAMPED },
};

/** The address of each, and the buttons that lead to it. */
const DIALOGS = {
  account: ["#/loft", "Account and settings"],
  sale: ["#/loft/bird/13", /^Sell for/],
  comparison: ["#/loft", "Pick several birds", "Pick all", "Compare"],
  deal: ["#/market", /40.G/, /^Buy for/],
  report: ["#/town", "Block or report Rosa"],
};

function open(page, address) {
  return page.evaluate((hash) => location.assign(hash), address);
}

async function inspectOn(page, device, what) {
  const { size, alsoAt } = DEVICES[device];
  const waits = page.getByText("One moment…").filter({ visible: true });
  await waits.first().waitFor({ state: "hidden" });
  check(await barriers(page), what);
  for (const other of alsoAt) {
    await resize(page, other);
    check(await layoutBarriers(page), `${what}, ${other.width} wide`);
  }
  await resize(page, size);
}

function check(found, what) {
  assert.deepEqual(found, [], `Barriers in ${what}:\n${found.join("\n")}`);
}

for (const [device, { size, touch }] of Object.entries(DEVICES)) {
  test(`nothing bars the way on a ${device}`, async (t) => {
    const { daemon, page } = await keeperOfEveryScreen(t, { touch, tips: true });
    const inspect = (what) => inspectOn(page, device, what);
    await resize(page, size);
    await visit(page, daemon);

    await t.test("on any screen", async () => {
      for (const screen of SCREENS) {
        await openScreen(page, screen);
        await inspect(screen.address);
      }
    });

    await t.test("in a dialog", async () => {
      const rosa = await (await newPlayer(daemon, "Rosa")).connect();
      await rosa.play("chat.say", { text: "Evening, all" });
      await rosa.play("market.list", { bird: rosa.birds()[0], price: 40 });
      for (const [name, [address, ...presses]] of Object.entries(DIALOGS)) {
        await open(page, address);
        for (const press of presses) {
          await button(page, press).click();
        }
        await page.getByRole("dialog").waitFor();
        await inspect(name);
        await page.keyboard.press("Escape");
      }
      await button(page, "Account and settings").click();
      for (const part of touch ? ["Settings"] : ["Settings", "Keys"]) {
        await choose(page, part);
        await inspect(part);
      }
    });
  });

  test(`nothing bars the way to the game's events on a ${device}`, async (t) => {
    const caught = NEWEST_BIRD_STRAYS + STRAYS_UNDER_THE_TRAP;
    const town = await newTown(t, 1, statsBecome(1, 100) + caught);
    const page = await openBrowser(t, { touch, tips: true, awayReports: "absences" });
    const inspect = (what) => inspectOn(page, device, what);
    await resize(page, size);

    await visit(page, town.daemon);
    await button(page, "Play now").waitFor();
    await inspect("the welcome");
    await button(page, "Log in").click();
    await submitCredentials(page, "Log in", "Odette", "a wrong password");
    await page.getByRole("alert").waitFor();
    await inspect("a refused login");
    await submitCredentials(page, "Log in", "Odette", PASSWORD);
    await page.getByRole("complementary", { name: /Guide|Tip/ }).waitFor();
    await inspect("the guide");

    await open(page, "#/loft/trap");
    await button(page, "Pull").click();
    await heading(page, "Caught!").waitFor();
    await inspect("a catch");

    const [tab] = await town.connect();
    const entries = { show: "2", club: "1" };
    for (const [contest, bird] of Object.entries(entries)) {
      await tab.play("contest.enter", { contest, bird });
    }
    await open(page, "#/shows");
    await button(page, "Withdraw").waitFor();
    await town.skipTo(SHOW.starts + 5000);
    await page.getByText("Live", { exact: true }).waitFor();
    await inspect("a live show");
    await open(page, "#/races");
    await button(page, "Withdraw").waitFor();
    await town.skipTo(RACE.starts + 30_000);
    await page.getByText("of 12 clocked").waitFor();
    await inspect("a live race");
    await town.skipTo(RACE.ends);
    await heading(page, "Result").waitFor();
    await inspect("a result");

    await open(page, "#/town/mail");
    await page.locator(".moment").first().waitFor();
    await inspect("a celebration");

    await open(page, "#/loft/bird/1");
    await town.daemon.stop();
    await page.getByText("Cut off from the server").waitFor();
    await inspect("a lost connection");
    await town.absence(600);
    await awayReport(page).waitFor();
    await inspect("the away report");
  });
}

test("planted faults are found", async (t) => {
  const { daemon, page } = await setUp(t);
  await playAsGuest(page, daemon);
  await button(page, "Export as CSV").evaluate((control) => {
    control.removeAttribute("aria-label");
    control.removeAttribute("title");
    control.animate({ opacity: [1, 0.9] }, { duration: 1000, iterations: Infinity });
    document.querySelector("main h2").style.color = "#ccc";
  });
  const kinds = (await barriers(page)).map((barrier) => barrier.split(":")[0]);
  assert.deepEqual(kinds.sort(), ["button-name", "color-contrast", "moves"]);
});
