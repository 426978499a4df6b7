import assert from "node:assert/strict";
import { test } from "node:test";
import { barriers } from "../support/accessibility.mjs";
import { awayReport } from "../support/away-reports.mjs";
import { button, goTo, hasHeard, heading, playAsGuest, setUp } from "../support/browser.mjs";
import {
  FIXED_DICE,
  HAWK_IS_DUE,
  NEWEST_BIRD_STRAYS,
  restage,
  timePasses,
} from "../support/staging.mjs";
import { eventually } from "../support/timeouts.mjs";

const PAST_THE_GUIDE = "UPDATE lofts SET guided_until = 0, has_trap = 1, goals = 'fly_flock';";

async function stagedLoft(t, sql, { address = "loft", flags, ...options } = {}) {
  const { daemon, page } = await setUp(t, options);
  await playAsGuest(page, daemon);
  await page.goto("about:blank");
  await restage(daemon, FIXED_DICE + PAST_THE_GUIDE + sql, flags);
  await page.goto(`${daemon.url}/#/${address}`);
  return { daemon, page };
}

/** While a press is guarded, axe-core cannot tell that a dialog is modal. */
async function expectNoBarriers(page) {
  await page.locator(".second-click").waitFor({ state: "detached" });
  assert.deepEqual(await barriers(page), []);
}

test("the routine is offered, and then flies and feeds with no further press", async (t) => {
  const usualFlock = "UPDATE birds SET in_usual_flock = 1 WHERE bond = 100;";
  const { daemon, page } = await stagedLoft(
    t,
    `UPDATE lofts SET has_trap = 0; UPDATE birds SET bond = 0 WHERE bond < 100; ${usualFlock}`,
    { tips: true },
  );
  await button(page, "Switch it on").click();
  await eventually("its explanation", () => hasHeard(page, /goes out each morning/));

  await restage(daemon, "", { "time-scale": 60 });
  const [{ day }] = daemon.sql("SELECT day FROM lofts");
  const flownLater = `SELECT 1 FROM birds WHERE last_flew_on_day > ${day + 1}`;
  await eventually("a later day's flight", () => daemon.sql(flownLater).length > 0);
  assert.ok(await hasHeard(page, /^Your usual flock went out: \d birds\.$/));
  assert.ok(await hasHeard(page, /^You hand-fed 2 birds/));
});

test("the hawk's kill pauses the routine, until the keeper resumes it", async (t) => {
  const { daemon, page } = await stagedLoft(t, `${HAWK_IS_DUE} UPDATE lofts SET routine = 'on';`);
  const setting = () => daemon.sql("SELECT routine FROM admin_players")[0].routine;
  await eventually("word of the pause", () => hasHeard(page, /routine is paused/));
  await goTo(page, "Outside");
  await button(page, "Resume the routine").click();
  await eventually("it to resume", () => setting() === "on");
  await button(page, "Resume the routine").waitFor({ state: "detached" });
  await page.getByRole("switch", { name: "Morning routine" }).press("Enter");
  await eventually("it to be off", () => setting() === "off");
});

test("one press plays the Trap for a breed already caught", async (t) => {
  const knowsIt = "UPDATE lofts SET breeds_caught = (SELECT breed FROM birds WHERE id = 6);";
  const { daemon, page } = await stagedLoft(t, NEWEST_BIRD_STRAYS + knowsIt, {
    address: "loft/trap",
  });
  await button(page, "Quick catch").dblclick();
  await heading(page, "Caught!").or(page.getByText("It will not come near again")).waitFor();
  assert.deepEqual(daemon.sql("SELECT * FROM attempts"), []);
});

test("a homecoming reveals the chicks one by one, and then the results and the board", async (t) => {
  const { daemon, page } = await stagedLoft(t, "", {
    address: "loft/pairing?cock=1&hen=2",
    awayReports: "absences",
  });
  await button(page, "Pair them").click();
  await page.getByRole("img", { name: "Two eggs" }).waitFor();
  await restage(daemon, timePasses(25 * 3600));

  const report = awayReport(page);
  await report.getByText("2 chicks hatched!").waitFor();
  const names = daemon.sql("SELECT name FROM birds WHERE origin = 'bred' ORDER BY id");
  const areShown = async () => {
    const text = await report.innerText();
    return names.map(({ name }) => text.includes(name));
  };
  assert.deepEqual(await areShown(), [false, false]);
  const backdrop = await report.evaluate(
    (it) => getComputedStyle(it, "::backdrop").backgroundImage,
  );
  assert.match(backdrop, /^linear-gradient\(rgb\(/, "the loft behind is hidden");

  await button(report, "Meet the first").dblclick();
  await report.getByRole("img", { name: "1 of 2 chicks met" }).waitFor();
  assert.deepEqual(await areShown(), [true, false]);
  await expectNoBarriers(page);
  await button(report, "Next chick").click();
  await button(report, "What else happened").click();

  const board = report.getByRole("region", { name: "New on the orders board" });
  await board.waitFor();
  const parts = await report.locator("section > div > h3:visible").allTextContents();
  assert.deepEqual(parts, ["Results", "New on the orders board"]);
  await expectNoBarriers(page);
  await board.getByRole("link").first().click();
  await report.waitFor({ state: "detached" });
  await page.waitForURL(/#\/orders\/order/);
});

test("a homecoming gives the result of a show that was judged meanwhile", async (t) => {
  const { daemon, page } = await stagedLoft(t, "", { address: "shows", awayReports: "absences" });
  await button(page, /^Basket /).click();
  const entered = () => daemon.sql("SELECT name FROM birds WHERE heat");
  await eventually("the entry", () => entered().length === 1);
  const [{ name }] = entered();
  await page.goto("about:blank");
  await restage(daemon, `UPDATE lofts SET routine = 'on', day_ms = 30000; ${timePasses(3600)}`);
  const unread = () => daemon.sql("SELECT unread_mail FROM lofts")[0].unread_mail;
  await eventually("the judging", () => unread() === 1);
  await page.goto(daemon.url);

  const report = awayReport(page);
  await report.getByRole("region", { name: "Results" }).getByText(name).waitFor();
  await report.getByText("The morning routine starts again tomorrow").waitFor();
  assert.equal(await button(report, "Read the mail").count(), 0);
  await button(report, "Back to the loft").click();
  await eventually("the mail to count as read", () => unread() === 0);
});
