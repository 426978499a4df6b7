import assert from "node:assert/strict";
import { test } from "node:test";
import { barriers, layoutBarriers, PHONE } from "../support/accessibility.mjs";
import { button, goTo, heading, openBrowser, playAsGuest } from "../support/browser.mjs";
import { startDaemon } from "../support/daemon.mjs";
import { FIFTY_BIRDS, NEWEST_BIRD_STRAYS, restage } from "../support/staging.mjs";
import { eventually } from "../support/timeouts.mjs";
import { newTown, RACE, statsBecome } from "../support/town.mjs";
import { logInAs } from "../support/town-steps.mjs";

const SMALLEST = { width: 320, height: 568 };
const UNGUIDED = "UPDATE lofts SET guided_until = 0;";
const HAS_FLOWN = `
  UPDATE lofts SET goals = 'fly_flock';
  UPDATE birds SET in_usual_flock = 1 WHERE bond = 100;`;

async function onAPhone(t, sql) {
  const page = await openBrowser(t, { touch: true });
  const daemon = await startDaemon(t);
  await page.setViewportSize(PHONE);
  await playAsGuest(page, daemon);
  await restage(daemon, sql);
  await page.reload();
  await heading(page, "Your loft").waitFor();
  return page;
}

async function dragSheet(page, downPixels) {
  const { x, y } = await button(page, "Tall panel").boundingBox();
  await page.mouse.move(x + 30, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 30, y + 20 + downPixels, { steps: 3 });
  await page.mouse.up();
}

function handle(page, pressed) {
  return page.getByRole("button", { name: "Tall panel", pressed });
}

test("the sheet is made tall by a drag, a tap or a key, and comes down for a new page", async (t) => {
  const page = await onAPhone(t, FIFTY_BIRDS + UNGUIDED);
  await goTo(page, "Races");
  const fourth = page.getByRole("list", { name: "Birds that can go" }).getByRole("radio").nth(3);
  const isInView = async () =>
    (await fourth.boundingBox()).y + 20 < (await page.locator("main footer").boundingBox()).y;
  assert.ok(!(await isInView()));

  await dragSheet(page, -80);
  await handle(page, true).waitFor();
  assert.ok(await isInView());
  await page.getByRole("searchbox").waitFor();
  assert.deepEqual(await layoutBarriers(page), []);

  await dragSheet(page, 80);
  await handle(page, false).waitFor();
  await dragSheet(page, 80);
  await button(page, "Unfold the panel").waitFor();
  await handle(page, false).tap();
  await button(page, "Fold the panel away").waitFor();
  await handle(page, false).press("Enter");
  await handle(page, true).waitFor();

  await goTo(page, "Outside");
  await handle(page, false).waitFor();
});

test("the flock's button stands at the sheet's corner on every page", async (t) => {
  const page = await onAPhone(t, HAS_FLOWN + NEWEST_BIRD_STRAYS);
  const corners = new Set();
  for (const place of ["Loft", "Toss", "Races", "Shows", "Aviary", "Journal"]) {
    await goTo(page, place);
    await eventually(place, async () => (await page.title()).includes(place));
    await page.getByText("One moment…").first().waitFor({ state: "hidden" });
    assert.deepEqual(await layoutBarriers(page), [], place);
    const corner = await button(page, "Same flock again").evaluate((control) => {
      const { right, bottom } = control.getBoundingClientRect();
      const { top } = document.querySelector("main").getBoundingClientRect();
      return [right, top - bottom].map(Math.round).join();
    });
    corners.add(corner);
  }
  assert.equal(corners.size, 1, [...corners].join(" and "));
});

/** Runs in the page: how many of the elements are whole, and neither covered nor scrolled away. */
function countInView(elements) {
  return elements.filter((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const isOnTop = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
    return element.scrollWidth <= element.clientWidth && isOnTop(top + 2) && isOnTop(bottom - 2);
  }).length;
}

test("the smallest phone shows birds to pick, a full row of chips, and one's own runner", async (t) => {
  const qualified = `
    UPDATE lofts SET goals = 'fly_flock club_win';
    UPDATE birds SET name = '${"W".repeat(24)}' WHERE id = 1;`;
  const loft = UNGUIDED + HAS_FLOWN + NEWEST_BIRD_STRAYS + qualified + statsBecome(1, 10);
  const town = await newTown(t, 1, loft);
  const page = await logInAs(t, town, "Odette", { touch: true });
  await page.setViewportSize(SMALLEST);
  const shows = (selector, least) =>
    eventually(`${least} of ${selector}`, async () => {
      return (await page.locator(selector).evaluateAll(countInView)) >= least;
    });

  for (const place of ["Outside", "Toss", "Races", "Shows"]) {
    await goTo(page, place);
    await eventually(place, async () => (await page.title()).includes(place));
    await shows(".picker label.row", 2);
    assert.deepEqual(await layoutBarriers(page), [], place);
  }

  await goTo(page, "Loft");
  const [tab] = await town.connect();
  await tab.play("contest.enter", { contest: "club", bird: "1" });
  await tab.play("contest.enter", { contest: "regional", bird: "2" });
  await town.skipTo(RACE.starts + 20_000);
  await page.reload();
  await shows(".stray-notice, .contest-notice, .same-flock .button", 4);
  await shows(".contest-notice small", 2);
  assert.deepEqual(await layoutBarriers(page), []);

  await button(page, /^W+ · Club/).click();
  await page.locator(".standings .own").getByText("12", { exact: true }).waitFor();
  await shows(".standings .own", 1);
});

test("the guide's arrow goes when its words do", async (t) => {
  const page = await onAPhone(t, "");
  const guide = page.getByRole("complementary", { name: "Guide" });
  const arrow = () =>
    button(page, "Let them out").evaluate((it) => getComputedStyle(it, "::after").display);
  await guide.waitFor();
  assert.equal(await arrow(), "block");
  await handle(page, false).press("Enter");
  await guide.waitFor({ state: "hidden" });
  assert.equal(await arrow(), "none");
});

test("the guide's links are a finger's size", async (t) => {
  const waiting = "UPDATE lofts SET has_trap = 1, practices = 1, hand_fed_today = 1;";
  const page = await onAPhone(t, HAS_FLOWN + waiting);
  await button(page, "Same flock again").tap();
  for (const name of ["Better odds", "Meanwhile"]) {
    const { height } = await page.getByRole("link", { name }).boundingBox();
    assert.ok(Math.round(height) >= 44, `${name} is ${height} px tall`);
  }
  assert.deepEqual(await barriers(page), []);
});

test("adopting a pet moves no page in the bar", async (t) => {
  const page = await onAPhone(t, UNGUIDED);
  const pages = page.locator(".navigation > *");
  const before = await pages.allTextContents();
  await goTo(page, "Aviary");
  await button(page, "Adopt").click();
  await page.getByRole("radio", { name: "Tricks" }).waitFor();
  assert.deepEqual(await pages.allTextContents(), before);
});

test("a finger gets the export below the birds, and no list of keys", async (t) => {
  const page = await onAPhone(t, "");
  await page.locator(".sheet-body").getByRole("button", { name: "Export as CSV" }).waitFor();
  await button(page, "Account and settings").click();
  await page.getByRole("radio", { name: "Settings" }).waitFor();
  assert.equal(await page.getByRole("radio", { name: "Keys" }).count(), 0);
});
