import assert from "node:assert/strict";
import { test } from "node:test";
import { barriers } from "../support/accessibility.mjs";
import { button, hasHeard, PASSWORD, setUp, signUp } from "../support/browser.mjs";
import { Player } from "../support/player.mjs";
import { restage } from "../support/staging.mjs";
import { eventually } from "../support/timeouts.mjs";
import { ALL_BLUE_BARS } from "../support/town.mjs";

async function save(page, label, text) {
  await page.getByRole("textbox", { name: label }).fill(text);
  await button(page, "Save").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

test("a keeper breeds a first, names the strain, and keeps a note", async (t) => {
  const { daemon, page } = await setUp(t);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await signUp(page, daemon, "Odette");
  await restage(daemon, ALL_BLUE_BARS);
  await page.goto(`${daemon.url}/#/loft/pairing?cock=1&hen=2`);
  await page.getByText("A first for the realm:").waitFor();
  await button(page, /^Pair/).click();
  await eventually("two eggs", () => daemon.sql("SELECT 1 FROM nests").length > 0);
  await restage(daemon, "UPDATE nests SET hatches_on_day = 2; UPDATE lofts SET day_ms = 119000;");
  await eventually("the news", () => hasHeard(page, /first blue bar Racing Homer ever bred/));

  await page.goto(`${daemon.url}/#/loft/bird/7`);
  await button(page, "Name your strain").click();
  await save(page, "Name", "<i>Moonrise</i>");
  await button(page, "Add a private note").click();
  await save(page, "Note", "<b>Keep</b> her");
  await page.getByText("<b>Keep</b> her").waitFor();

  const elsewhere = new Player(daemon);
  await elsewhere.logIn("Odette", PASSWORD);
  await (await elsewhere.connect()).play("note.write", { bird: "7", text: "Sell her" });
  await button(page, "Edit the note").click();
  assert.equal(await page.getByRole("textbox", { name: "Note" }).inputValue(), "Sell her");
  await save(page, "Note", "");
  await button(page, "Add a private note").waitFor();

  await page.goto(`${daemon.url}/#/studbook/register`);
  await page.getByRole("link", { name: /Racing Homer 1 of 36 claimed, 1 by you/ }).click();
  await button(page, "bred it first").waitFor();
  assert.equal(await button(page, "nobody has bred it").count(), 35);
  assert.deepEqual(await barriers(page), []);
  await page.setViewportSize({ width: 320, height: 640 });
  await eventually("a layout for a small phone", async () => (await barriers(page)).length === 0);
  await button(page, "bred it first").click();
  await page.getByRole("dialog").getByText("<i>Moonrise</i>").waitFor();
});
