// Two keepers use one browser, and nothing of the first reaches the second.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  birdRows,
  button,
  goTo,
  heading,
  saveRecoveryCode,
  setUp,
  signUp,
  submitCredentials,
} from "../support/browser.mjs";
import { newPlayer, PASSWORD } from "../support/player.mjs";

test("the next keeper to log in finds none of the last one's picks or searches", async (t) => {
  const { daemon, page } = await setUp(t);
  await signUp(page, daemon, "Odette");
  await button(page, "Search and sort").click();
  await page.getByRole("searchbox").fill("a secret");
  await goTo(page, "Outside");
  await button(page, "Pick none").click();
  await button(page, "Account").click();
  await button(page, "Log out").click();

  await button(page, "Sign up").click();
  await submitCredentials(page, "Sign up", "Piet");
  await saveRecoveryCode(page);
  await heading(page, "Your loft").waitFor();
  assert.equal(await birdRows(page).count(), 6);
  await goTo(page, "Outside");
  await button(page, "Release 4 birds").waitFor();
});

test("a waiting command is dropped if another tab has logged in as somebody else", async (t) => {
  const { daemon, page } = await setUp(t);
  await newPlayer(daemon, "Piet");
  await page.clock.install();
  await signUp(page, daemon, "Odette");
  await goTo(page, "Shop");
  await button(page, "Buy The Trap").waitFor();
  await page.clock.fastForward("15:00");
  await page.getByRole("status").getByText("Dozing").waitFor();

  const data = { name: "Piet", password: PASSWORD };
  assert.ok((await page.request.post(`${daemon.url}/api/login`, { data })).ok());
  await button(page, "Buy The Trap").click();
  await page.getByText("1 action was dropped").waitFor();
  await button(page, "Account").click();
  await page.getByText("Logged in as Piet").waitFor();
  assert.deepEqual(daemon.sql("SELECT player_id FROM lofts WHERE has_trap"), []);
});
