// Reporting from the game, and what a moderator's acts do to a page that is open.

import assert from "node:assert/strict";
import { test } from "node:test";
import { barriers } from "../support/accessibility.mjs";
import { admin } from "../support/admin.mjs";
import { button, openBrowser, setUp, signUp, submitCredentials } from "../support/browser.mjs";
import { newPlayer, PASSWORD } from "../support/player.mjs";
import { newStaff } from "../support/staff.mjs";

const inDialog = (page, name) =>
  page.getByRole("dialog").getByRole("button", { name, exact: true });

test("a player reports a line, a bird and a loft, and a moderator removes each", async (t) => {
  const { daemon, page } = await setUp(t);
  const spammer = await (await newPlayer(daemon, "Spammer")).connect();
  await spammer.play("bird.rename", { bird: "1", name: "<i>Rude</i>" });
  await spammer.play("chat.say", { text: "She lives at 1 High Street" });
  await newStaff(daemon, "Mona", "moderator");
  await signUp(page, daemon, "Odette");

  await page.goto(`${daemon.url}/#/visit/1`);
  await button(page, "Report Spammer").click();
  await page.getByText("The loft", { exact: true }).click();
  await page.getByLabel("What is wrong?").fill("Look at the birds");
  await inDialog(page, "Send the report").click();
  await button(page, "<i>Rude</i>").click();
  await button(page, "Report <i>Rude</i>").click();
  await inDialog(page, "Send the report").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.goto(`${daemon.url}/#/town`);
  await button(page, "Block or report Spammer").click();
  await inDialog(page, "Report").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });

  const desk = await openBrowser(t);
  await desk.emulateMedia({ reducedMotion: "reduce" });
  await desk.goto(`${daemon.url}/#/admin/reports`);
  await submitCredentials(desk, "Log in", "Mona", PASSWORD);
  await desk.getByText("Look at the birds").waitFor();
  assert.deepEqual(await barriers(desk), []);
  await button(desk, "Delete line").click();
  await inDialog(desk, "Delete line").click();
  await page.getByText("High Street").waitFor({ state: "detached" });
  await button(desk, "Rename").click();
  await inDialog(desk, "Rename").click();
  await desk.getByRole("img", { name: "1 open report" }).waitFor();

  await spammer.play("chat.say", { text: "Still here" });
  await page.getByText("Still here").waitFor();
  await button(desk, "Ban").click();
  await inDialog(desk, "Ban").click();
  await desk.getByText("No report is waiting.").waitFor();
  await page.getByText("Still here").waitFor({ state: "detached" });
  admin(daemon, "unban", "Spammer");
  await page.getByText("Still here").waitFor();

  admin(daemon, "tell", "Odette", "Thank you for <b>reporting</b>.");
  await page.getByRole("log").getByText("Thank you for <b>reporting</b>.").waitFor();
  admin(daemon, "set", "chat", "off");
  await page.getByText("The chat is off").waitFor();
});
