import assert from "node:assert/strict";
import { test } from "node:test";
import { barriers } from "../support/accessibility.mjs";
import {
  button,
  goTo,
  hasHeard,
  heading,
  pictureSurvivesLostContext,
  playAsGuest,
  setUp,
} from "../support/browser.mjs";
import { coinsBecome, restage, timePasses } from "../support/staging.mjs";
import { eventually } from "../support/timeouts.mjs";

const BRISK = { flags: { "time-scale": 2 } };

function choose(page, name) {
  return page.getByRole("radio", { name, exact: true }).check();
}

function wish(page) {
  return page.getByRole("region", { name: "What it wants" });
}

function hears(page, pattern) {
  return eventually(`news of ${pattern}`, () => hasHeard(page, pattern));
}

async function adopt(page, place, coat, name) {
  await goTo(page, place);
  await choose(page, coat);
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await button(page, "Adopt").click();
  await heading(page, name).waitFor();
}

/** The samples of each trace that the page is sent from now on. */
function recordTraces(page) {
  const traces = [];
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const samples = JSON.parse(payload).result?.samples;
      if (samples) {
        traces.push(samples);
      }
    }),
  );
  return traces;
}

/** A slow page may ask for a trace after its task has ended, so this presses until one comes. */
function pressForTrace(page, name, traces, isWanted) {
  return eventually(`the trace of ${name}`, async () => {
    await button(page, name).click();
    return traces.some(isWanted);
  });
}

test("a macaw is adopted, fed, swung and trained until a trick pays", async (t) => {
  const { daemon, page } = await setUp(t, BRISK);
  const traces = recordTraces(page);
  await playAsGuest(page, daemon);
  await adopt(page, "Aviary", "Scarlet", "<i>Rio</i>");
  await wish(page).getByText("<i>Rio</i> misses you.").waitFor();

  await choose(page, "Food");
  await button(page, "Serve pellets: 3 G").click();
  const bills = () => daemon.sql("SELECT amount FROM ledger WHERE reason = 'pet_food'");
  await eventually("the bill", () => bills().length > 0);
  assert.deepEqual(bills(), [{ amount: -3 }]);

  await choose(page, "Play");
  await page.getByRole("slider", { name: "Swing" }).fill("50");
  await pressForTrace(page, "Push", traces, (degrees) => Math.abs(degrees[0]) === 50);
  await page.getByRole("region", { name: "The swing's angle: at most 50°" }).waitFor();

  await choose(page, "Tricks");
  await page.getByText("Opens at skill 35 in Wave").waitFor();
  assert.ok(await button(page, "Show Wave").isDisabled());
  await eventually("the wave to be learnt", async () => {
    await button(page, "Train Wave").click();
    return page.getByText(/pays \d/).isVisible();
  });
  await eventually("the trick's pay", async () => {
    await button(page, "Show Wave").click();
    return hasHeard(page, /^<i>Rio<\/i> earned \d\sG with a trick\.$/);
  });
  await page.getByText("paid today").waitFor();

  await goTo(page, "Journal");
  await page.getByRole("main").getByText("<i>Rio</i> the macaw moved into the aviary.").waitFor();
  assert.deepEqual(daemon.sql("SELECT coat FROM pets"), [{ coat: "scarlet" }]);
});

test("a hedgehog is walked and dressed, and chases its ball", async (t) => {
  const { daemon, page } = await setUp(t, BRISK);
  const traces = recordTraces(page);
  await playAsGuest(page, daemon);
  await adopt(page, "Garden", "Cinnamon", "Conker");

  await choose(page, "Explore");
  await page.getByRole("slider", { name: "Trip" }).fill("240");
  await button(page, "Set off").click();
  await page.getByText("4 searches left today").waitFor();
  await hears(page, /^Conker is home with /);

  await choose(page, "Things");
  await button(page, "Buy the hat: 50 G").click();
  await hears(page, /^You bought Conker a hat for 50\sG\.$/);
  await button(page, "Buy the scarf").click();
  await button(page, "Take off the hat").click();
  await button(page, "Put on the hat").waitFor();
  assert.deepEqual(daemon.sql("SELECT in_use FROM pets"), [{ in_use: "scarf" }]);

  // It rolls v² / (2 Crr g) = 1.2² / (2 × 0.06 × 9.81) = 1.223 m.
  await choose(page, "Play");
  await page.getByRole("slider", { name: "Ball" }).fill("1.2");
  await pressForTrace(page, "Roll", traces, (metres) => Math.abs(metres.at(-1) - 1.223) < 0.01);
  await page.getByRole("region", { name: /^The ball's position: at most 1\.22\sm$/ }).waitFor();
});

test("one key gives a neglected pet what it wants, and what is blocked says why", async (t) => {
  const { daemon, page } = await setUp(t);
  await playAsGuest(page, daemon);
  await adopt(page, "Aviary", "Scarlet", "Rio");
  await goTo(page, "Garden");
  const midnight = "UPDATE pets SET minute = 0, doing = 'sleeping', activity = 'sleep'";
  await restage(daemon, `${midnight}, reserve_kj = 50, water = 10; ${coinsBecome(20)}`);
  await page.reload();

  await button(page, /^Pets .Rio. is /).click();
  await page.getByRole("link", { name: /^Aviary .Rio. is / }).click();
  await page.getByText("Rio is asleep.").waitFor();
  assert.ok(await button(page, "Push").isDisabled());

  for (const [want, need] of [
    ["is hungry", "Fullness"],
    ["wants fresh water", "Water"],
  ]) {
    await wish(page).getByText(want).waitFor();
    const marked = page.getByRole("list", { name: "Needs" }).locator(".wished");
    assert.match(await marked.innerText(), new RegExp(need));
    assert.equal(await marked.locator(".bar.rose").count(), 1);
    await wish(page).locator("button[aria-busy=false]").waitFor();
    await page.keyboard.press("w");
    await page.keyboard.press("Shift"); // Or the next W could be the second of a double press.
  }
  await wish(page).getByText("sleeps until 06:00").waitFor();
  await wish(page).getByRole("button", { name: "Wake" }).click();
  await button(page, "Push").click();

  await choose(page, "Things");
  assert.ok(await button(page, /^Buy the mirror: 60\sG, \d+\sG short$/).isDisabled());
});

test("the away report tells of a hungry pet", async (t) => {
  const { daemon, page } = await setUp(t, { awayReports: "absences" });
  await playAsGuest(page, daemon);
  await adopt(page, "Garden", "Brown", "Bramble");
  await restage(daemon, `UPDATE pets SET satiety = 5; ${timePasses(240)}`);
  await page
    .getByRole("dialog")
    .getByText(/Bramble.* is hungry/)
    .waitFor();
});

test("the wish's button does not interrupt a meal", async (t) => {
  const { daemon, page } = await setUp(t);
  await playAsGuest(page, daemon);
  await adopt(page, "Aviary", "Scarlet", "Rio");
  await restage(daemon, "UPDATE pets SET reserve_kj = 10, satiety = 2, social = 20");
  await page.reload();

  await button(wish(page), /^Feed/).click();
  await wish(page).getByText("is eating").waitFor();
  assert.ok(await wish(page).getByRole("button").isDisabled());
  assert.deepEqual(await barriers(page), []);
});

test("the picture comes back after a lost WebGL context, in both habitats", async (t) => {
  const { daemon, page } = await setUp(t, { scene: true });
  await playAsGuest(page, daemon);

  for (const habitat of ["aviary", "garden"]) {
    // Opened afresh, so that the picture cannot be that of the place before.
    await page.goto("about:blank");
    await page.goto(`${daemon.url}/?quality=low#/${habitat}`);
    await button(page, "Adopt").click();
    await pictureSurvivesLostContext(page);
  }
});

test("without WebGL each pet is drawn flat, in the coat that is being tried", async (t) => {
  const { daemon, page } = await setUp(t);
  await playAsGuest(page, daemon);
  for (const [place, pet, coat] of [
    ["Aviary", "macaw", "Scarlet"],
    ["Garden", "hedgehog", "Cinnamon"],
  ]) {
    const drawing = page.locator(`.flat-${pet}`);
    await goTo(page, place);
    await drawing.waitFor();
    const before = await drawing.innerHTML();
    await choose(page, coat);
    await eventually("the other coat", async () => (await drawing.innerHTML()) !== before);
  }
});
