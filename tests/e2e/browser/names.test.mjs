import assert from "node:assert/strict";
import { test } from "node:test";
import {
  birdRows,
  button,
  goTo,
  heading,
  renameFirstBird,
  setUp,
  signUp,
} from "../support/browser.mjs";

const MARKUP = "<u>Pip</u> &amp; co";
const URDU = "سفید کبوتر";
const NAMES = [URDU, "👩‍👩‍👧 Dove 🕊️", "𝔅".repeat(24), MARKUP];

test("markup, emoji and Urdu in names stay text wherever they are shown", async (t) => {
  const { daemon, page } = await setUp(t);
  await signUp(page, daemon, MARKUP);

  await button(page, "Account").click();
  await page.getByText(`Logged in as ${MARKUP}`).waitFor();
  await page.keyboard.press("Escape");

  for (const name of NAMES) {
    await renameFirstBird(page, name);
    await heading(page, name).waitFor();
    await goTo(page, "Loft");
    await page.reload();
    const shown = birdRows(page).first().locator("bdi");
    assert.equal(await shown.textContent(), name);
    const direction = await shown.evaluate((element) => getComputedStyle(element).direction);
    assert.equal(direction, name === URDU ? "rtl" : "ltr");
  }

  await birdRows(page).first().click();
  await button(page, "Sell for 5 G").click();
  await page.getByRole("dialog").getByText(MARKUP).waitFor();
  await page.getByRole("dialog").getByRole("button", { name: "Sell for 5 G" }).click();
  await goTo(page, "Journal");
  await page.getByRole("main").getByText(`You sold ${MARKUP} for 5 G.`).waitFor();
  assert.equal(await page.locator("u").count(), 0);
});
