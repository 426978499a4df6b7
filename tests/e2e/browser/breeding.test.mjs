import assert from "node:assert/strict";
import { test } from "node:test";
import { awayReport } from "../support/away-reports.mjs";
import {
  birdRows,
  button,
  goTo,
  hasHeard,
  heading,
  playAsGuest,
  setUp,
} from "../support/browser.mjs";
import { clockReads, restage } from "../support/staging.mjs";
import { eventually } from "../support/timeouts.mjs";

const DAY_SECONDS = 120;

/** The two Racing Homers. */
const HOMERS = "UPDATE birds SET name = iif(id = 1, 'Bruno', 'Hetty') WHERE id IN (1, 2);";

/** Bruno is a blue bar who carries dilute, and Hetty an ash-red bar. */
const SEX_LINKED_GENES = `
  UPDATE birds SET genes_from_sire = '++d+++++++', genes_from_dam = '++++++++++' WHERE id = 1;
  UPDATE birds SET genes_from_sire = '+A++++++++', genes_from_dam = '---+++++++' WHERE id = 2;`;

/** The loft's day ends a moment after its keeper is back. */
const DUSK_IS_NEAR = "UPDATE lofts SET day_ms = 119900;";

/** SQL that makes an absence just so long, however slow the machine and whatever went before. */
function absenceOf(days) {
  return `UPDATE lofts SET carried_ms = 0, accounted_ms = (SELECT clock_ms FROM realm);
          ${clockReads(`clock_ms + ${days * DAY_SECONDS * 1000}`)}`;
}

/** Edits the realm with the page closed, and opens it again at this address so many days later. */
async function comeBackTo(address, { page, daemon }, sql, days = 0) {
  await page.goto("about:blank");
  await restage(daemon, absenceOf(days) + sql);
  await page.goto(`${daemon.url}/#/${address}`);
  await page.getByRole("main").waitFor();
}

async function newLoft(t, sql = "") {
  const realm = await setUp(t, { awayReports: "absences" });
  await playAsGuest(realm.page, realm.daemon);
  await comeBackTo("loft", realm, HOMERS + sql);
  return realm;
}

async function chooseHomers(page) {
  await page.getByRole("radio", { name: "Nests" }).check();
  await button(page, "Pair two birds").click();
  await button(page, "cock Bruno").click();
  await button(page, "hen Hetty").click();
  await heading(page, "Their chicks").waitFor();
}

async function pairHomers(page) {
  await chooseHomers(page);
  await button(page, "Pair them for 20 G").click();
  await page.getByRole("img", { name: "Two eggs" }).waitFor();
}

/** Stays away so many days, and returns what the report says. */
async function stayAway(days, realm, sql = "") {
  await comeBackTo("loft", realm, sql, days);
  const report = awayReport(realm.page);
  await report.waitFor();
  if (await button(report, "Skip").isVisible()) {
    await button(report, "Skip").click();
  }
  await report.getByText("One moment").waitFor({ state: "hidden" });
  const text = await report.textContent();
  await button(report, "Back to the loft").click();
  await report.waitFor({ state: "hidden" });
  const reportsDue = () => realm.daemon.sql("SELECT 1 FROM away_reports").length;
  await eventually("the server to hear", () => reportsDue() === 0);
  return text;
}

/** The worst flyer from the farthest site is lost three times in four, by each day's own dice. */
async function tossUntilLost(realm) {
  const { page, daemon } = realm;
  const status = () => daemon.sql("SELECT status FROM birds WHERE id = 1")[0].status;
  while (status() !== "lost") {
    await comeBackTo(
      "toss",
      realm,
      `UPDATE lofts SET day = day + 1, tossed_today = 0, day_ms = 0;
       UPDATE birds SET navigation = 0, intelligence = 0, condition = 0 WHERE id = 1;`,
    );
    await page.getByRole("radio", { name: "Lighthouse" }).check();
    await page.getByRole("checkbox", { name: "Bruno" }).check();
    await button(page, "Toss 1 bird from 100 km").click();
    await button(page, "Toss anyway").click();
    await eventually("the toss to begin", () => status() === "tossed");
    await comeBackTo("toss", realm, "UPDATE lofts SET day_ms = (SELECT due_ms - 100 FROM tosses);");
    await eventually("the toss to end", () => status() !== "tossed");
  }
}

test("a keeper pairs, hatches, tosses, loses a bird and gets it back", async (t) => {
  const realm = await newLoft(t);
  const { page } = realm;
  await pairHomers(page);
  await page.getByText("8 of 10 perches").waitFor();

  assert.equal((await stayAway(6, realm)).match(/ hatched\./g).length, 2);
  const squabs = birdRows(page).filter({ hasText: "Squab" });
  assert.equal(await squabs.count(), 2);
  assert.equal(await squabs.locator(".sketch .nestling").count(), 2);
  assert.equal(await birdRows(page).locator(".nestling").count(), 2);
  await page.getByRole("radio", { name: "Nests" }).check();
  await page.getByRole("list", { name: "Nests" }).waitFor();
  await button(page, "Hand-feed").waitFor();
  await page.getByRole("radio", { name: "Birds" }).check();

  await tossUntilLost(realm);
  await eventually("the bad news", () => hasHeard(page, /^Bruno did not come home/));
  await goTo(page, "Loft");
  await birdRows(page).filter({ hasText: "Lost" }).click();
  await page.getByText("Its perch is kept").waitFor();

  // A fine homer walks in within its five days two times in three. Otherwise they begin again.
  const anotherChance = `
    UPDATE birds SET lost_on_day = (SELECT day FROM lofts), navigation = 100,
      navigation_potential = 100, intelligence = 100, intelligence_potential = 100 WHERE id = 1;`;
  let report;
  do {
    report = await stayAway(5, realm, anotherChance);
  } while (!report.includes("Bruno walked in"));
  await birdRows(page).first().click();
  await button(page, /^Fly$/).click();
  await button(page, "Out flying").waitFor();
});

test("two DNA tests make the preview exact, and it follows sex linkage", async (t) => {
  const { page } = await newLoft(t, `${SEX_LINKED_GENES} UPDATE lofts SET has_trap = 1;`);
  await chooseHomers(page);
  for (const [name, finding] of [
    ["Bruno", "carries dilute"],
    ["Hetty", "ash-red"],
  ]) {
    await page.getByText("These odds are estimates").waitFor();
    await page.getByRole("main").getByRole("link", { name }).click();
    await button(page, "DNA test for 25 G").click();
    await page.getByRole("rowheader", { name: finding }).waitFor();
    await button(page, "Back").click();
  }

  await page.getByText("These odds are exact").waitFor();
  const kinds = async (name) =>
    (await page.getByRole("list", { name }).getByRole("listitem").allTextContents()).sort();
  assert.deepEqual(await kinds("Sons"), ["100%ash-red bar, flecked A first"]);
  assert.deepEqual(await kinds("Daughters"), ["50%blue bar A first", "50%silver bar A first"]);
});

test("a bird that cannot nest says why, in the list and in the preview", async (t) => {
  const { page } = await newLoft(
    t,
    `UPDATE birds SET flew_today = 1, in_usual_flock = 1 WHERE id = 1;
     UPDATE birds SET hatched_on_day = -9 WHERE id = 3;`,
  );
  await page.getByRole("radio", { name: "Nests" }).check();
  await button(page, "Nest 1 is free").click();
  const unready = page.getByRole("list", { name: "Cocks that cannot nest now" });
  await unready.getByText("Too young for 50 more days").waitFor();
  await unready.getByText("Flew today").click();
  await button(page, "hen Hetty").click();

  await page.getByText("Bruno flew today, and cannot").waitFor();
  assert.equal(await button(page, "Pair them").count(), 0);
  await button(page, "Keep home tomorrow").click();
  await button(page, "Same flock again").waitFor({ state: "hidden" });
});

const OTHERS_WERE_FIRST = `
  INSERT INTO colour_register (breed, colour, player_id, bird)
    SELECT 'racing_homer', value, 99, 0 FROM json_each('["ash_red_bar", "blue_bar", "silver_bar"]');`;

test("a hatching is one piece of news, and a chick's pedigree prints on one page", async (t) => {
  const realm = await newLoft(t, SEX_LINKED_GENES);
  const { page } = realm;
  await pairHomers(page);
  const due = `UPDATE lofts SET day = 6, colours_owned = ''; ${DUSK_IS_NEAR}`;
  await comeBackTo("loft", realm, due + OTHERS_WERE_FIRST);
  await eventually("its moment", () => hasHeard(page, /^A new colour!$/));
  await eventually("the news", () => hasHeard(page, /^\S+ and \S+ hatched\.$/));
  assert.equal(await hasHeard(page, /^\S+ hatched\.$/), false);

  await birdRows(page).last().click();
  await button(page, "Pedigree").click();
  const certificate = page.getByRole("article");
  await button(certificate, "Dam Hetty").waitFor();
  await page.evaluate(() => {
    window.print = () => document.body.classList.add("printed");
  });
  await button(page, "Print").click();
  await page.locator("body.printed").waitFor();
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, landscape: true });
    assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
  }
  await button(certificate, "Sire Bruno").click();
  await heading(certificate, "Bruno").waitFor();
  const chicks = certificate.getByRole("list", { name: "Chicks" }).getByRole("link");
  await chicks.first().waitFor();
  assert.equal(await chicks.count(), 2);
});

test("a familiar stray is greeted by name, and waits while the loft is full", async (t) => {
  const { page } = await newLoft(
    t,
    `UPDATE lofts SET has_trap = 1, day = 20, perches = 5;
     UPDATE birds SET status = 'stray', lost_on_day = 2 WHERE id = 1;
     INSERT INTO strays (player_id, bird, leaves_on_day, frightened)
       SELECT player_id, 1, 22, 0 FROM lofts;`,
  );
  await button(page, "Bruno is back!").click();
  await page.getByText("it is your own lost Bruno").waitFor();
  await page.getByRole("main").getByText("Waits for a perch").waitFor();
});
