import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { birdRows, button, heading, playAsGuest, setUp } from "../support/browser.mjs";
import { FIFTY_BIRDS, restage } from "../support/staging.mjs";
import { eventually } from "../support/timeouts.mjs";

async function loftWith(t, sql) {
  const { daemon, page } = await setUp(t);
  await playAsGuest(page, daemon);
  await restage(daemon, sql);
  await page.reload();
  await heading(page, "Your loft").waitFor();
  return page;
}

function namesBecome(page, expected) {
  const names = page.getByRole("list", { name: "Your birds" }).locator("bdi");
  return eventually(
    `the list to be ${expected}`,
    async () => (await names.allTextContents()).join() === expected.join(),
  );
}

test("fifty birds are searched, filtered and sorted, and stay so after a card", async (t) => {
  const page = await loftWith(
    t,
    `${FIFTY_BIRDS}
     UPDATE birds SET name = 'Zoë ' || id WHERE id IN (2, 9, 30);`,
  );
  await page.getByRole("searchbox").pressSequentially("zoe");
  await namesBecome(page, ["Zoë 2", "Zoë 9", "Zoë 30"]);
  await page.getByRole("combobox", { name: "Sort" }).selectOption("Speed");
  await page.getByRole("combobox", { name: "Show" }).selectOption("Cocks");
  await namesBecome(page, ["Zoë 30", "Zoë 9"]);

  await birdRows(page).first().click();
  await button(page, "Back").click();
  await namesBecome(page, ["Zoë 30", "Zoë 9"]);
  await page.getByRole("searchbox").pressSequentially("2 ");
  await page.getByText("0 of 50 birds found").waitFor();
  await button(page, "Show all").click();
  await eventually("every bird", async () => (await birdRows(page).count()) === 50);
});

test("picked birds are compared, locked, sold and flown together", async (t) => {
  const page = await loftWith(t, FIFTY_BIRDS);
  await button(page, "Pick several birds").click();
  await page.getByRole("checkbox", { name: "Bird 41" }).check();
  await page.getByRole("checkbox", { name: "Bird 42" }).check();
  await button(page, "Compare").click();
  await page.getByRole("row", { name: /^Speed 41 \/ \d+ 42 \/ \d+ \(the best\)$/ }).waitFor();
  await button(page, "Close").click();
  await button(page, /^Lock$/).click();
  assert.ok(await button(page, "None for sale").isDisabled());

  await page.getByRole("searchbox").fill("birds 4");
  await button(page, "Pick all 13").click();
  await button(page, "Sell for 55 G").click();
  await page.getByText("You keep 2 of those that you picked (locked)").waitFor();
  await button(page.getByRole("dialog"), "Sell for 55 G").click();
  await page.getByText("39 of 50 perches").waitFor();
  await namesBecome(page, ["Bird 41", "Bird 42"]);

  await button(page, "Fly 2").click();
  await button(page, "None can fly").waitFor();
  assert.equal(await page.getByText("Flying", { exact: true }).count(), 2);
});

test("the CSV is UTF-8 with a byte order mark, and names stay text", async (t) => {
  const cells = {
    "=1+1": `"'=1+1"`,
    "@SUM(A1)": `"'@SUM(A1)"`,
    "007": `"'007"`,
    "March 1": `"'March 1"`,
    "a;=1+1": `"a;'=1+1"`,
    'Zoë, "鳩"': `"Zoë, ""鳩"""`,
  };
  const renames = Object.keys(cells).map(
    (name, index) => `UPDATE birds SET name = '${name}' WHERE id = ${index + 1};`,
  );
  const page = await loftWith(t, renames.join(""));
  const download = page.waitForEvent("download");
  await button(page, "Export as CSV").click();

  const [head, ...rows] = (await readFile(await (await download).path(), "utf8")).split("\r\n");
  assert.match(head, /^\ufeff"Name","Ring",/);
  const firstCells = rows.slice(0, -1).map((row) => /^"([^"]|"")*"/.exec(row)[0]);
  assert.deepEqual(firstCells, Object.values(cells));
});

test("on a phone the last pages are behind More", async (t) => {
  const { daemon, page } = await setUp(t);
  await page.setViewportSize({ width: 390, height: 844 });
  await playAsGuest(page, daemon);
  const journal = page.getByRole("link", { name: "Journal" });
  assert.ok(await journal.isHidden());
  await button(page, "More").click();
  await journal.click();
  await heading(page, "Journal").waitFor();
  await journal.waitFor({ state: "hidden" });
});
