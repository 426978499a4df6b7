import assert from "node:assert/strict";
import { test } from "node:test";
import { button, goTo, hasHeard, heading } from "../support/browser.mjs";
import { roundDueMs } from "../support/street.mjs";
import { newTown } from "../support/town.mjs";
import { choose, logInAs } from "../support/town-steps.mjs";

test("a keeper joins a street, seals calls, comes home to the mix, and leaves", async (t) => {
  const town = await newTown(t, 1);
  const page = await logInAs(t, town, "Odette", { awayReports: "absences" });
  await goTo(page, "Street");
  await button(page, "Join a street").dblclick();
  await page.getByText("may breed once from one of these birds").waitFor();
  await button(page, "Pick my best").click();
  await page.getByText("4 of 5").waitFor();
  assert.equal(await hasHeard(page, /already/), false);

  await choose(page, "Mixes");
  for (const [pass, call] of ["Drop", "Drop", "Climb"].entries()) {
    await choose(page.getByRole("radiogroup", { name: `Pass ${pass + 1}` }), call);
  }
  await page.getByText("Sealed. You can change them").waitFor();

  await page.goto("about:blank");
  await town.absence(roundDueMs(1) / 1000 + 60);
  await page.goto(town.daemon.url);
  await page.getByRole("link", { name: "See how it went" }).click();
  await button(page, "Skip to the end").click();
  await button(page, "Watch again").waitFor();
  const told = await page.getByRole("log", { name: "Commentary" }).textContent();
  assert.match(told, /Pass 1: you drop.*Pass 2: you drop.*Pass 3: you climb.*goes down with/);
  const [{ won }] = town.daemon.sql("SELECT won FROM roofs WHERE player_id = 1");
  await heading(page, won ? "You won!" : "You lost").waitFor();

  await button(page, "Back").click();
  await page.getByRole("link", { name: won ? /Won [23]/ : /Lost [01]/ }).waitFor();
  await page.getByText("Pick all three").waitFor();
  await page.goto(`${town.daemon.url}/#/town/mail`);
  const letter = page.getByRole("main").getByRole("listitem").filter({ hasText: "Watch it" });
  assert.doesNotMatch(await letter.first().textContent(), /a neighbour/);

  await goTo(page, "Street");
  await choose(page, "Table");
  await page.getByText(`You · won ${won} of 1`).waitFor();
  await button(page, "Leave").click();
  await button(page, "Leave the street").click();
  await page.getByText("You left a street this week").waitFor();
});
