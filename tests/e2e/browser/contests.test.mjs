import assert from "node:assert/strict";
import { test } from "node:test";
import { birdRows, button, goTo, heading, setUp, signUp } from "../support/browser.mjs";
import { restage } from "../support/staging.mjs";

const MINUTE_MS = 60_000;

function rowsOf(page, list) {
  return page.getByRole("list", { name: list, exact: true }).getByRole("listitem");
}

async function openPage(t, name) {
  const { daemon, page } = await setUp(t);
  await signUp(page, daemon, "Hanneke");
  await goTo(page, name);
  return { daemon, page };
}

/** Moves the realm's clock on to the given time. */
function skipTo(daemon, ms, flags) {
  return restage(daemon, `UPDATE realm SET clock_ms = ${ms}`, flags);
}

/** Runs in the page: gathers each bird that reaches past the map's edge, as the race goes on. */
function watchForCutBirds() {
  const withoutGlides = new CSSStyleSheet();
  withoutGlides.replaceSync(".map * { transition: none !important }");
  document.adoptedStyleSheets = [withoutGlides];

  const seen = { measured: 0, cut: [] };
  new MutationObserver(() => {
    for (const marker of document.querySelectorAll(".bird-marker")) {
      const map = marker.closest(".map").getBoundingClientRect();
      const { left, right, top, bottom } = marker.getBoundingClientRect();
      seen.measured++;
      if (left < map.left || right > map.right || top < map.top || bottom > map.bottom) {
        seen.cut.push({ left, top });
      }
    }
  }).observe(document.body, { subtree: true, attributeFilter: ["style"] });
  return seen;
}

test("a bird is basketed, raced live and placed by its velocity", async (t) => {
  const { daemon, page } = await openPage(t, "Races");
  await page.getByRole("radio", { name: "Regional" }).check();
  await page.getByText("opens to a loft that has won a Club race").waitFor();
  await page.getByRole("radio", { name: "Club" }).check();
  await page.getByText("2 birds cannot go").waitFor();

  await button(page, /^Basket .* for 5/).click();
  await rowsOf(page, "In this heat").getByText("yours").waitFor();
  await button(page, "Withdraw").click();
  await page.getByText("No keeper has entered yet").waitFor();
  await button(page, /^Basket/).click();
  await button(page, "Withdraw").waitFor();

  await goTo(page, "Loft");
  await skipTo(daemon, 10 * MINUTE_MS);
  await button(page, "Watch it live").click();
  await page.getByText("0 of 12 clocked").waitFor();
  assert.equal(await page.locator(".bird-marker").count(), 12);
  assert.equal(await rowsOf(page, "Standings").getByRole("img", { name: "Computer" }).count(), 11);

  // Under reduced motion the view does not follow the birds.
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const markers = await page.evaluateHandle(watchForCutBirds);
  await skipTo(daemon, 11 * MINUTE_MS, { "time-scale": 10 });
  await heading(page, "Result").waitFor();
  const { measured, cut } = await markers.jsonValue();
  assert.ok(measured > 0);
  assert.deepEqual(cut, []);
  const slideOf = (row) => getComputedStyle(row).transitionDuration;
  assert.equal(await rowsOf(page, "Result").first().evaluate(slideOf), "0s");
  const shown = await rowsOf(page, "Result").locator(".score > b").allTextContents();
  const velocities = shown.map((figure) => Number(figure.replace(",", "")));
  assert.equal(velocities.length, 12);
  assert.deepEqual(
    velocities,
    [...velocities].sort((one, other) => other - one),
  );

  await button(page, "To the next race").click();
  await page.getByRole("radio", { name: "Leaderboard" }).check();
  await page.getByText("Your rank: 1st").waitFor();
  await rowsOf(page, "Leaderboard").getByRole("link", { name: "Hanneke" }).waitFor();
  await page.getByRole("radio", { name: "Results" }).check();
  await rowsOf(page, "Latest results").getByText("m/min").click();
  await heading(page, "Result").waitFor();
});

test("a show is judged pen by pen, and goes on the bird's card", async (t) => {
  const { daemon, page } = await openPage(t, "Shows");
  await button(page, /^Basket/).waitFor();
  assert.equal(await rowsOf(page, "The standard").count(), 3);
  await button(page, /^Basket/).click();
  const name = await rowsOf(page, "In this heat").locator(".name").textContent();

  await skipTo(daemon, 5 * MINUTE_MS);
  await page.getByRole("img", { name: "Before the judge" }).waitFor();
  assert.equal(await rowsOf(page, "Pens").count(), 12);

  await restage(daemon, "SELECT 1", { "time-scale": 10 });
  await page.getByText("Best in show").waitFor();
  assert.equal(await rowsOf(page, "Pens").locator(".rosette").count(), 3);

  await goTo(page, "Loft");
  await birdRows(page).filter({ hasText: name }).click();
  await page.getByRole("region", { name: "Record" }).getByText("in 1 show").waitFor();
});
