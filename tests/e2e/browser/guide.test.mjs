import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  goTo,
  heading,
  openBrowser,
  playAsGuest,
  setUp,
  signUp,
  visit,
} from "../support/browser.mjs";
import { PASSWORD } from "../support/player.mjs";
import { NEWEST_BIRD_STRAYS, restage } from "../support/staging.mjs";
import { eventually } from "../support/timeouts.mjs";
import { lostFor, newTown, sighted } from "../support/town.mjs";
import { hears } from "../support/town-steps.mjs";

const DAYS_ON_EGGS = 6;
const PHONE = { width: 390, height: 844 };
const CAUGHT_ONE = "UPDATE lofts SET has_trap = 1, strays_caught = 1;";

function card(page, name) {
  return page.getByRole("complementary", { name });
}

/** Presses the one control that the guide points at, which must read so. */
async function follow(page, words) {
  const pointed = page.locator("[data-pointed]:visible");
  await pointed.filter({ hasText: words }).waitFor();
  await pointed.click();
}

/** The flat picture is framed as the camera frames the scene. */
function pictureEndsAbove(page, panel) {
  return eventually("the picture to clear the panel", async () => {
    const picture = await page.locator(".flat").boundingBox();
    return picture.y + picture.height <= (await panel.boundingBox()).y + 1;
  });
}

/** Plays the moves that are pointed at, until the attempt is over. */
async function followMoves(page) {
  const turn = page.getByRole("status", { name: "This turn" });
  await turn.waitFor();
  for (let left = 10; await turn.isVisible(); left--) {
    await page.locator("[data-pointed]:not([aria-busy=true])").click();
    await turn.filter({ hasText: new RegExp(`${left} turns? left`) }).waitFor({ state: "hidden" });
  }
}

test("two presses put a flock in the air, and the guide points the rest of the way to a catch", async (t) => {
  const { daemon, page } = await setUp(t, { tips: true });
  await page.setViewportSize(PHONE);
  await visit(page, daemon);
  await button(page, "Play now").click();
  await pictureEndsAbove(page, card(page, "Guide"));
  await follow(page, "Let them out");
  await page.getByRole("list", { name: "In the air" }).waitFor();

  await follow(page, "Shop");
  await heading(page, "Shop").waitFor();
  assert.equal(await button(page, "Your flock does not").count(), 0);
  await follow(page, "150");
  await follow(page, "Practise a catch");
  await button(page, "Give up").click();
  await follow(page, "Loft");
  await follow(page, "Hand-feed");
  await hears(page, /Bond: .+ 80 and .+, of 100/);
  await card(page, "Guide").getByRole("link", { name: "Meanwhile" }).waitFor();
  await card(page, "Guide").getByRole("link", { name: "Better odds" }).click();
  await page.getByRole("link", { name: /Tame the shy ones.+ in 1 feeding/ }).waitFor();
  const odds = page.getByRole("region", { name: "Odds of a stray" }).locator("b");
  const [one, three] = (await odds.allTextContents()).map((text) => Number.parseFloat(text) / 100);
  // Four birds have a plain chance of 16%, which their lure and their mix can only raise.
  assert.ok(one > 0.16 && one <= 0.4, `${one} a dusk`);
  assert.ok(
    Math.abs(three - (1 - (1 - one) ** 3)) < 0.02,
    `${one} a dusk is not ${three} in three`,
  );

  // With these dice and this bird, the advised moves end in a catch.
  const luck = "UPDATE lofts SET dice_key = zeroblob(16), day = 2;";
  await restage(daemon, luck + NEWEST_BIRD_STRAYS);
  await follow(page, "A stray to catch");
  await follow(page, "Try to catch it");
  await followMoves(page);
  await heading(page, "Caught!").waitFor();

  await goTo(page, "Loft");
  await card(page, "Tip").getByText("A caught stray is still wild").waitFor();
  await button(page, "Got it").click();
  await card(page, "Next step").waitFor();
});

test("the guide stays skipped, opens the whole bar, and can be had again", async (t) => {
  const { daemon, page } = await setUp(t);
  await page.setViewportSize({ width: 1280, height: 760 });
  await playAsGuest(page, daemon);
  const pages = page.getByRole("navigation").getByRole("link");
  assert.deepEqual(await pages.allTextContents(), ["Loft", "Outside", "Shop"]);

  // Neither a small map nor the show hall leaves the player without a lead.
  await page.setViewportSize(PHONE);
  for (const place of ["Toss", "Shows"]) {
    await goTo(page, place);
    await page.locator(".map").waitFor();
    await card(page, "Guide").getByRole("link", { name: "Outside" }).click();
  }
  await page.setViewportSize({ width: 1280, height: 760 });

  await button(page, "Skip the guide").click();
  await page.reload();
  await card(page, "Next step").waitFor();
  assert.equal(await page.locator("[data-pointed]").count(), 0);
  const places = await page.locator(".navigation > *").count();
  assert.ok(places > 4 && places <= 8, `the bar has ${places} places`);
  assert.equal(await button(page, "More").count(), 0);

  await button(page, "Account and settings").click();
  await page.getByRole("radio", { name: "Settings" }).check();
  await button(page, "Guide me").click();
  await card(page, "Guide").getByText("Fly your flock").waitFor();
});

test("a tip comes when its subject first matters, and only once", async (t) => {
  const { daemon, page } = await setUp(t, { tips: true, flags: { "market-from-day": 15 } });
  const tip = card(page, "Tip");
  await signUp(page, daemon, "Marguerite");
  await goTo(page, "Toss");
  await tip.getByText("A toss trains every stat").waitFor();
  await goTo(page, "Races");
  await tip.getByText("Races run to a timetable").waitFor();
  await button(tip, "Got it").click();
  await eventually(
    "both tips to be stored",
    () => daemon.sql("SELECT tips_seen FROM lofts")[0].tips_seen === "toss races",
  );

  // Another device would know no more than this.
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await heading(page, "Races").waitFor();
  assert.equal(await tip.count(), 0);
  await page.evaluate(() => location.assign("#/toss"));
  await page.getByRole("checkbox").first().waitFor();
  assert.equal(await tip.count(), 0);

  await goTo(page, "Loft");
  await restage(daemon, `${CAUGHT_ONE} UPDATE lofts SET day = 3, has_trap = 1;`);
  await tip.getByText("The townsfolk want birds").waitFor();
  await button(tip, "Got it").click();
  await tip.waitFor({ state: "detached" });
  await restage(daemon, "UPDATE lofts SET day = 7;");
  await tip.getByText("Meet the neighbours").waitFor();
  await button(tip, "Got it").click();
  await tip.waitFor({ state: "detached" });
  await restage(daemon, "UPDATE lofts SET day = 11;");
  await tip.getByText("There is room for a pet").waitFor();
  await button(tip, "Got it").click();
  await restage(daemon, "UPDATE lofts SET day = 15;");
  await button(tip, "Have a look").click();
  await heading(page, "Market").waitFor();
});

test("a tip that leads to a page is dropped once the keeper has found the page", async (t) => {
  const { daemon, page } = await setUp(t, { tips: true });
  await signUp(page, daemon, "Marguerite");
  await restage(daemon, "UPDATE lofts SET has_trap = 1;");
  await goTo(page, "Orders");
  await eventually(
    "the tip to be stored",
    () => daemon.sql("SELECT tips_seen FROM lofts")[0].tips_seen === "orders",
  );
});

test("a ringed stray, a lost bird, eggs, squabs and poor condition each get their tip", async (t) => {
  const town = await newTown(t, 2, `${lostFor(8, 30)}${lostFor(5, 1)}${sighted(6, 8)}`);
  const page = await openBrowser(t, { tips: true, awayReports: "absences" });
  const tip = card(page, "Tip");
  async function dismiss(title) {
    await button(tip.filter({ hasText: title }), "Got it").click();
  }

  const data = { name: "Odette", password: PASSWORD };
  await page.request.post(`${town.daemon.url}/api/login`, { data });
  await visit(page, town.daemon);
  await dismiss("This stray wears a ring");
  await dismiss("Lost is not gone");
  await page.evaluate(() => location.assign("#/loft/pairing?cock=1&hen=2"));
  await button(page, "Pair them").click();
  await dismiss("Two eggs in the nest");

  await town.absence(120 * DAYS_ON_EGGS);
  await button(page.getByRole("dialog"), "Skip").click();
  await page.getByRole("dialog").getByText("Day by day").waitFor();
  await button(page, "Back to the loft").click();
  await hears(page, /^A first for the realm!$/);
  await eventually("the cards that the tip waits for to go", async () => {
    await page.evaluate(() => document.querySelector(".moment > button")?.click());
    return tip.filter({ hasText: "Squabs!" }).isVisible();
  });
  await dismiss("Squabs!");

  // This one waits for a quiet day: one with no guide, no stray and no other tip.
  await button(page, "Skip the guide").click();
  await restage(
    town.daemon,
    "UPDATE birds SET condition = 50 WHERE id = 1; UPDATE lofts SET day = day + 1;",
  );
  const unfit = tip.filter({ hasText: "A bird is out of condition" });
  await unfit.waitFor();

  // It keeps to the flock's pages, and lapses unread after two dusks.
  await goTo(page, "Journal");
  await unfit.waitFor({ state: "detached" });
  await goTo(page, "Loft");
  await unfit.waitFor();
  await restage(town.daemon, "UPDATE lofts SET day = day + 2;");
  await unfit.waitFor({ state: "detached" });
});

test("rubbish in the browser's storage does not keep the game from starting", async (t) => {
  const { daemon, page } = await setUp(t, { tips: true });
  await page.addInitScript(() => {
    for (const name of ["tips", "muted", "quality", "volume"]) {
      localStorage.setItem(`loftkeeper.${name}`, "{not JSON");
    }
  });
  await playAsGuest(page, daemon);
  await card(page, "Guide").waitFor();
});
