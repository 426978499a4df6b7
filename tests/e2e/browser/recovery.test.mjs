import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { admin } from "../support/admin.mjs";
import {
  button,
  heading,
  openBrowser,
  PASSWORD,
  playAsGuest,
  saveRecoveryCode,
  setUp,
  signUp,
  submitCredentials,
  visit,
} from "../support/browser.mjs";
import { newGuest, Player } from "../support/player.mjs";

async function downloadedBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

test("a recovery code replaces a forgotten password, and each login can end the other", async (t) => {
  const { daemon, page } = await setUp(t);
  const code = await signUp(page, daemon, "Odette");

  const phone = await openBrowser(t);
  await visit(phone, daemon);
  await button(phone, "Log in").click();
  await button(phone, "Forgot your password?").click();
  await phone.getByLabel("Keeper's name").fill("Odette");
  await phone.getByLabel("Recovery code").fill(code.toLowerCase());
  await phone.getByLabel("New password").fill(`${PASSWORD}s`);
  await button(phone, "Set the new password").click();
  const file = await downloadedBy(phone, "Download");
  assert.ok(file.includes(await saveRecoveryCode(phone)));
  await page.getByText("Your password was reset").waitFor();

  await button(page, "Log in").click();
  await submitCredentials(page, "Log in", "Odette", `${PASSWORD}s`);
  await button(page, "Account").click();
  await page.getByText("Where you are logged in").click();
  await button(page, /^End Chrome/).click();
  await phone.getByText("ended from another of your devices").waitFor();
});

test("an admin with no shell lets in a player who has lost both password and code", async (t) => {
  const { daemon, page } = await setUp(t);
  await new Player(daemon).signUp("Ada", PASSWORD);
  await new Player(daemon).signUp("Piet", "long forgotten");
  admin(daemon, "role", "Ada", "admin");
  await page.goto(`${daemon.url}/#/admin/players`);
  await submitCredentials(page, "Log in", "Ada");
  await page.getByRole("link", { name: "Piet" }).click();
  await button(page, "Login link").click();
  await button(page.getByRole("dialog"), "Login link").click();

  const piet = await openBrowser(t);
  await piet.goto(await page.getByRole("textbox", { name: "Login link" }).inputValue());
  await piet.getByLabel("New password").fill(PASSWORD);
  await button(piet, "Set the new password").click();
  await saveRecoveryCode(piet);
  await heading(piet, "Your loft").waitFor();
  assert.equal((await new Player(daemon).logIn("Piet", PASSWORD)).outcome, "200");
});

test("a login link asks before it replaces a guest, and leaves the address", async (t) => {
  const { daemon, page } = await setUp(t);
  await newGuest(daemon);
  await playAsGuest(page, daemon);
  const link = admin(daemon, "login-link", "Guest-1").trim();

  await page.goto(link);
  await button(page, "Keep the link for later").click();
  assert.doesNotMatch(page.url(), /login/);
  await page.goto(link);
  await button(page, "Use the link and lose Guest-2").click();
  await page.getByText(/now logged in as .Guest-1/).waitFor();
  await page.goto(link);
  await page.getByText("This login link has been used").waitFor();
});

test("a banned player logs in to the reason, their data and its deletion", async (t) => {
  const { daemon, page } = await setUp(t);
  await new Player(daemon).signUp("Rook", PASSWORD);
  admin(daemon, "ban", "Rook", "<b>Rudeness</b>");
  await visit(page, daemon);
  await button(page, "Log in").click();
  await submitCredentials(page, "Log in", "Rook", PASSWORD);
  await page.getByText("The reason: <b>Rudeness</b>").waitFor();
  assert.equal(JSON.parse(await downloadedBy(page, "Download a copy")).player.name, "Rook");

  await button(page, "Delete my account").click();
  await page.getByLabel("Your password").fill(PASSWORD);
  await button(page, "Delete it for good").click();
  await page.getByText("Your account has been deleted").waitFor();
  assert.deepEqual(daemon.sql("SELECT id FROM players"), []);
});
