// One link brings a friend: to the street, its chat, a note on a loft and a shared replay.

import assert from "node:assert/strict";
import { test } from "node:test";
import { barriers } from "../support/accessibility.mjs";
import {
  button,
  heading,
  openBrowser,
  saveRecoveryCode,
  submitCredentials,
} from "../support/browser.mjs";
import { flyRound, newStreet, readStreet } from "../support/street.mjs";
import { chatLines, logInAs, say } from "../support/town-steps.mjs";

/** Takes the link from the dialog that a page without a clipboard shows. */
async function linkFrom(page, name) {
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { configurable: true }));
  await button(page, name).click();
  const link = await page.getByLabel("Copy this link").inputValue();
  await page.keyboard.press("Escape");
  return link;
}

test("a newcomer follows an invitation onto the street, and a stranger watches a mix", async (t) => {
  const { town } = await newStreet(t, 1);
  await flyRound(town, 1);
  const { street, mixes } = await readStreet(await town.players[0].connect());
  const odette = await logInAs(t, town, "Odette");
  await odette.goto(`${town.daemon.url}/#/street/mix?id=${mixes[0].id}`);
  const replay = await linkFrom(odette, "Share");
  await odette.goto(`${town.daemon.url}/#/street/chat`);
  const invitation = await linkFrom(odette, "Invite a friend");

  const friend = await openBrowser(t);
  await friend.goto(replay);
  await heading(friend, `A mix over ${street.name}`).waitFor();
  await button(friend, "Skip to the end").click();
  assert.deepEqual(await barriers(friend), []);

  await friend.goto(invitation);
  await friend.getByText(`Odette invites you to ${street.name}`).waitFor();
  await button(friend, "Play now").click();
  const card = friend.getByRole("complementary", { name: "Invitation" });
  await card.getByRole("link", { name: "Shop" }).click();
  await friend.reload();
  await button(friend, "Buy The Trap").click();
  await button(friend, "Choose a name").click();
  await submitCredentials(friend, "Claim this loft", "Piet");
  await saveRecoveryCode(friend);
  await heading(friend, street.name).waitFor();
  await card.waitFor({ state: "detached" });
  await button(friend, "Pick my best").waitFor();

  await friend.getByRole("radio", { name: "Chat" }).click();
  await say(friend, "Hello, neighbour");
  await chatLines(odette).filter({ hasText: "Hello, neighbour" }).waitFor();

  await friend.goto(`${town.daemon.url}/#/visit/1`);
  await friend.getByLabel("Leave a note").fill("<b>Fine</b> birds");
  await button(friend, "Send").click();
  await odette.getByRole("link", { name: "a note on your loft" }).click();
  await friend.getByText("<b>Fine</b> birds").waitFor();
  await button(odette, "Delete the note of Piet").click();
  await friend.getByText("No visitor has left a note yet.").waitFor();
});
