// The console at #/admin.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { barriers, DESKTOP, layoutBarriers, PHONE, resize } from "../support/accessibility.mjs";
import { admin } from "../support/admin.mjs";
import { button, heading, setUp, signUp, submitCredentials } from "../support/browser.mjs";
import { newGuest, newPlayer, PASSWORD, Player } from "../support/player.mjs";
import { newStaff } from "../support/staff.mjs";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const dialogButton = (page, name) =>
  page.getByRole("dialog").getByRole("button", { name, exact: true });

async function logIn(page, daemon, name, address) {
  await page.goto(`${daemon.url}/#/admin/${address}`);
  await submitCredentials(page, "Log in", name, PASSWORD);
}

test("staff come in from the game, which fetches none of it, and go when their role does", async (t) => {
  const { daemon, page } = await setUp(t);
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await signUp(page, daemon, "Odette");
  admin(daemon, "role", "Odette", "moderator");
  await button(page, "Account").click();
  await link(page, "Open the console").waitFor();
  assert.deepEqual(
    fetched.filter((url) => /console|admin/.test(url)),
    [],
  );

  await resize(page, DESKTOP);
  await link(page, "Open the console").click();
  await resize(page, DESKTOP);
  await link(page, "Players").click();
  await link(page, "Odette").waitFor();
  assert.equal(await link(page, "Settings").count(), 0);
  admin(daemon, "role", "Odette", "none");
  await link(page, "Odette").click();
  await page.getByText("Odette is neither").waitFor();
  await link(page, "Back to the game").click();
  await heading(page, "Your loft").waitFor();
});

test("a moderator finds a spammer, and bans all twenty accounts and their address", async (t) => {
  const { daemon, page } = await setUp(t, { flags: { "trusted-proxy": "127.0.0.1" } });
  const spammers = { "x-forwarded-for": "192.0.2.1" };
  await newStaff(daemon, "Mona", "moderator");
  await newPlayer(daemon, "<b>Spam</b>", spammers);
  for (let count = 1; count < 20; count++) {
    await newGuest(daemon, spammers);
  }
  await newGuest(daemon, { "x-forwarded-for": "192.0.2.2" });

  await logIn(page, daemon, "Mona", "players");
  await page.getByLabel("Find a player").fill("SPAM");
  await link(page, "Guest-22").waitFor({ state: "detached" });
  await page.waitForURL(/name=SPAM/);
  await link(page, "<b>Spam</b>").click();
  await link(page, "Same address").click();
  assert.equal(await button(page, "Give coins").count(), 0);
  await page.getByLabel("Select these 20").check();
  await page.getByLabel("Selection", { exact: true }).getByText("Ban", { exact: true }).click();
  await page.getByLabel("Reason").fill("Spam");
  await page.keyboard.press("Enter");
  await page.getByText("Done for 20 of 20 accounts.").waitFor();
  assert.deepEqual(daemon.sql("SELECT name FROM admin_players WHERE banned_for IS NULL"), [
    { name: "Mona" },
    { name: "Guest-22" },
  ]);
  await dialogButton(page, "Done").click();
  await button(page.getByLabel("Selection", { exact: true }), "Ban addresses").click();
  await dialogButton(page, "Ban addresses").click();
  await page.getByText("Done for 20 of 20 accounts.").waitFor();
  const another = await new Player(daemon, spammers).post("/api/guest");
  assert.equal(another.body.error.code, "address_banned");

  await page.goBack();
  await page.goBack();
  await heading(page, "Players").waitFor();
  await link(page, "<b>Spam</b>").waitFor();
  assert.equal(await page.getByLabel("Find a player").inputValue(), "SPAM");
});

test("a double press or a lost answer grants once, and an export is a download", async (t) => {
  const { daemon, page } = await setUp(t);
  await newStaff(daemon, "Ada", "admin");
  await newPlayer(daemon, "Piet");
  await logIn(page, daemon, "Ada", "players/2");

  await button(page, "Give coins").click();
  await page.getByLabel("Coins", { exact: true }).fill("1.000");
  await dialogButton(page, "Give coins").dblclick();
  await page.getByText("Piet now has 1200 G.").waitFor();

  await button(page, "Give coins").click();
  await page.getByLabel("Coins", { exact: true }).fill("7");
  const loseAnswer = (route) => route.fetch().then(() => route.abort());
  await page.route(/client=\d/, loseAnswer, { times: 1 });
  await dialogButton(page, "Give coins").click();
  await page.getByRole("dialog").getByText("cannot be reached").waitFor();
  await dialogButton(page, "Give coins").click();
  await page.getByRole("log").getByText("That was done already").waitFor();
  assert.deepEqual(daemon.sql("SELECT coins FROM admin_players WHERE id = 2"), [{ coins: 1207 }]);

  await button(page, "Export").click();
  const download = page.waitForEvent("download");
  await dialogButton(page, "Export").click();
  assert.equal(JSON.parse(readFileSync(await (await download).path())).player.name, "Piet");
});

test("no page of the console has a barrier, on a desktop or a phone", async (t) => {
  const { daemon, page } = await setUp(t);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await newStaff(daemon, "Ada", "admin");
  await newPlayer(daemon, "W".repeat(24));
  await logIn(page, daemon, "Ada", "players");
  await heading(page, "Players").waitFor();
  await resize(page, DESKTOP);
  const menu = page.getByRole("navigation", { name: "Console" }).getByRole("link");
  const addresses = await menu.evaluateAll((links) => links.map(({ hash }) => hash));
  assert.ok(addresses.includes("#/admin/settings"));

  for (const [index, address] of [...addresses, "#/admin/players/2"].entries()) {
    await resize(page, index % 2 ? PHONE : DESKTOP);
    await page.goto(`${daemon.url}/${address}`);
    await page.locator(".loaded[aria-busy=true]").first().waitFor({ state: "detached" });
    assert.deepEqual(await barriers(page), [], address);
    await resize(page, index % 2 ? DESKTOP : PHONE);
    assert.deepEqual(await layoutBarriers(page), [], address);
  }
});
