// A private realm with a name, from its invitation to its console.

import assert from "node:assert/strict";
import { test } from "node:test";
import { barriers } from "../support/accessibility.mjs";
import { admin } from "../support/admin.mjs";
import { button, heading, openBrowser, setUp, signUp } from "../support/browser.mjs";

test("an invited guest comes in and sees the realm's words, and a latecomer is told why not", async (t) => {
  const { daemon, page } = await setUp(t, { flags: { admission: "invite" } });
  await page.emulateMedia({ reducedMotion: "reduce" });
  const link = admin(daemon, "invite").trim();
  admin(daemon, "set", "name", "<b>Class</b> 4b");
  admin(daemon, "announce", "Races at six");

  await page.goto(daemon.url);
  await heading(page, "<b>Class</b> 4b").waitFor();
  assert.equal(await button(page, "Play now").count(), 0);
  assert.deepEqual(await barriers(page), []);
  await page.goto(link);
  await page.getByText("You are invited.").waitFor();
  await page.reload();
  await button(page, "Play now").click();
  await button(page, "Close the announcement").click();

  await button(page, "About <b>Class</b> 4b").click();
  await page.getByRole("radio", { name: "Privacy" }).check();
  await page.getByText("a keyed hash of each login's address is kept for 30 days").waitFor();
  admin(daemon, "set", "privacy", "<i>Deleted</i> in July.");
  await page.getByText("<i>Deleted</i> in July.").waitFor();
  assert.deepEqual(await barriers(page), []);

  admin(daemon, "announce-restart", "5");
  await page.reload();
  await page.getByText(/The realm restarts in \d:\d\d/).waitFor();
  assert.equal(await page.getByText("Races at six").count(), 0);

  const late = await openBrowser(t);
  await late.goto(link);
  await late.getByText("This invitation is used up.").waitFor();
});

test("an admin changes a setting and makes an invitation in the console", async (t) => {
  const { daemon, page } = await setUp(t);
  await signUp(page, daemon, "Odette");
  admin(daemon, "role", "Odette", "admin");
  const desk = await page.context().newPage();

  await desk.goto(`${daemon.url}/#/admin/settings`);
  await desk.getByLabel("Message of the day").fill("Mind the hawk");
  admin(daemon, "set", "contact", "Set meanwhile");
  await button(desk, "Save identity").click();
  await page.getByText("Mind the hawk").waitFor();
  assert.equal(admin(daemon, "settings", "contact"), "Set meanwhile\n");

  await button(desk, "Menu").click();
  await desk.getByRole("link", { name: "Invitations" }).click();
  await button(desk, "New invitation").click();
  await desk.getByLabel("Uses").fill("1,000");
  await desk.getByLabel("Uses").press("Enter");
  assert.match(await desk.getByLabel("Invitation link").inputValue(), /\/#\/invite\/\w{20}$/);
  assert.match(admin(daemon, "invites"), /\n1 +open +0 +1000 /);
});
