import assert from "node:assert/strict";
import { test } from "node:test";
import { button, goTo, heading, playAsGuest, setUp } from "../support/browser.mjs";
import { restage, timePasses } from "../support/staging.mjs";

function link(within, name) {
  return within.getByRole("link", { name });
}

test("the studbook has every breed and colour, with hints for those not yet owned", async (t) => {
  const { daemon, page } = await setUp(t);
  await playAsGuest(page, daemon);
  await goTo(page, "Studbook");
  const [{ breeds }] = daemon.sql("SELECT count(*) AS breeds FROM breeds");
  await page.getByText(`5 of ${breeds} owned`).waitFor();
  assert.equal(await button(page, "not yet owned").count(), breeds - 5);

  await button(page, "Frillback").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByText(/Show birds .* draw fancy breeds.* make epic strays likelier/).waitFor();
  await button(page, "Close").click();

  await page.getByRole("radio", { name: "Colours" }).check();
  await button(page, "Khaki barless").click();
  for (const gene of ["Brown.", "Dilute.", "Barless."]) {
    await dialog.getByText(gene, { exact: true }).waitFor();
  }
});

test("a bird that retires is on the roll of honour", async (t) => {
  const { daemon, page } = await setUp(t, { awayReports: "absences" });
  await playAsGuest(page, daemon);
  await goTo(page, "Studbook");
  await page.getByRole("radio", { name: "Honours" }).check();
  await page.getByText("No bird has retired yet").waitFor();

  const veteran = "UPDATE birds SET name = 'Veteran', hatched_on_day = -1800 WHERE id = 1;";
  await restage(daemon, veteran + timePasses(130));
  await button(page, "Back to the loft").click();
  await page.getByRole("list", { name: "Roll of honour" }).getByText("Veteran").waitFor();
});

test("each goal leads to its page, and gives way to the next", async (t) => {
  const { daemon, page } = await setUp(t);
  const card = page.getByRole("complementary", { name: "Next step" });
  await playAsGuest(page, daemon);

  await button(page, "Skip the guide").click();
  await link(card, "Fly your flock").click();
  await button(page, "Release 4 birds").click();
  await link(card, "Buy the Trap").click();
  await button(page, /^Buy The Trap/).click();
  await heading(page, "The Trap").waitFor();
  await goTo(page, "Outside");
  await link(card, "Tame a bird").click();
  await button(page.getByRole("main"), /Hand-feed/).click();
  await link(card, "Catch a stray").waitFor();

  await link(card, "All goals").click();
  const reached = page.getByRole("list", { name: "Goals reached" }).getByRole("listitem");
  await reached.first().waitFor();
  assert.deepEqual(await reached.allTextContents(), ["Fly your flock", "Buy the Trap"]);
  await link(page, "Decorate the loft").click();
  await page.getByRole("list", { name: "Decorations" }).waitFor();
});
