import assert from "node:assert/strict";
import { test } from "node:test";
import {
  birdRows,
  button,
  heading,
  PASSWORD,
  playAsGuest,
  renameFirstBird,
  saveRecoveryCode,
  setUp,
  signUp,
  submitCredentials,
  visit,
} from "../support/browser.mjs";

test("a guest claims the loft, logs out, and logs in to the same birds", async (t) => {
  const { daemon, page } = await setUp(t);
  await playAsGuest(page, daemon);
  await renameFirstBird(page, "Keepsake");
  await heading(page, "Keepsake").waitFor();

  await button(page, "Account").click();
  await button(page, "Log out").click();
  await page.getByText("A guest cannot log back in").waitFor();
  await button(page, "Stay").click();

  await submitCredentials(page, "Claim this loft", "Loftkeeper");
  assert.match(await page.getByRole("alert").textContent(), /looks official/);
  await submitCredentials(page, "Claim this loft", "Wilhelmina");
  await saveRecoveryCode(page);
  await page.getByText("Logged in as Wilhelmina").waitFor();
  await button(page, "Log out").click();

  await button(page, "Log in").click();
  await submitCredentials(page, "Log in", "Wilhelmina", "not the password");
  assert.match(await page.getByRole("alert").textContent(), /password/);
  await submitCredentials(page, "Log in", "Ｗｉｌｈｅｌｍｉｎａ");
  await birdRows(page).filter({ hasText: "Keepsake" }).waitFor();
});

test("the login form has the focus as it appears, and never takes it later", async (t) => {
  const { daemon, page } = await setUp(t);
  await visit(page, daemon);

  const focused = await button(page, "Log in").evaluate((door) => {
    const appeared = new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(document.activeElement.name));
      observer.observe(door.closest("main"), { childList: true });
    });
    door.click();
    return appeared;
  });
  assert.equal(focused, "name");
});

test("a changed password is the one that logs in", async (t) => {
  const { daemon, page } = await setUp(t);
  await signUp(page, daemon, "Barnaby");

  await button(page, "Account").click();
  await page.getByText("Change your password").click();
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill("two handfuls of millet");
  await button(page, "Change password").click();
  await page.getByText("Your password is changed").waitFor();
  await button(page, "Log out").click();

  await button(page, "Log in").click();
  await submitCredentials(page, "Log in", "Barnaby", "two handfuls of millet");
  await heading(page, "Your loft").waitFor();
});

test("a login that is made void elsewhere sends the page back to the welcome", async (t) => {
  const { daemon, page } = await setUp(t);
  await playAsGuest(page, daemon);

  const answer = await page.request.post(`${daemon.url}/api/logout`, { data: {} });
  assert.ok(answer.ok());
  await button(page, "Play now").waitFor();
});
