import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, PASSWORD, setUp, signUp } from "../support/browser.mjs";
import { LOFTD } from "../support/daemon.mjs";

function admin(daemon, ...words) {
  execFileSync(LOFTD, ["admin", "--db", daemon.database, ...words]);
}

test("a player sees an admin's grant and announcement, and is told the reason for a ban", async (t) => {
  const { daemon, page } = await setUp(t);
  await signUp(page, daemon, "Odette");

  admin(daemon, "announce", "Back at <b>noon</b>");
  await page.getByRole("log").getByText("Back at <b>noon</b>").waitFor();
  admin(daemon, "grant", "Odette", "777");
  await page.getByText("977 G").waitFor();

  admin(daemon, "ban", "Odette", "Too many pigeons");
  await page.getByText("The reason: Too many pigeons").waitFor();
});

test("a player downloads their data, and deletes their account with its password", async (t) => {
  const { daemon, page } = await setUp(t);
  await signUp(page, daemon, "Odette");
  await button(page, "Account").click();
  await page.getByText("Your data").click();

  const downloading = page.waitForEvent("download");
  await button(page, "Download a copy").click();
  const data = JSON.parse(readFileSync(await (await downloading).path(), "utf8"));
  assert.equal(data.player.name, "Odette");
  assert.equal(Object.keys(data.birds).length, 6);

  await button(page, "Delete my account").click();
  const password = page.getByLabel("Your password");
  await password.fill("not the password");
  await button(page, "Delete it for good").click();
  await page
    .getByRole("alert")
    .getByText(/password/)
    .waitFor();
  assert.equal(daemon.sql("SELECT * FROM admin_players").length, 1);

  await password.fill(PASSWORD);
  await button(page, "Delete it for good").click();
  await button(page, "Play now").waitFor();
  assert.deepEqual(daemon.sql("SELECT * FROM admin_players"), []);
});
