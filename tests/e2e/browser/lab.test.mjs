import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  goTo,
  heading,
  openBrowser,
  pictureShows,
  playAsGuest,
  setUp,
} from "../support/browser.mjs";
import { startDaemon } from "../support/daemon.mjs";
import { eventually } from "../support/timeouts.mjs";

async function openLab(page, home, species) {
  await goTo(page, home);
  await heading(page, `Adopt a ${species}`).waitFor();
  await button(page, /^Lab$/).click();
  await heading(page, `The ${species} Lab`).waitFor();
}

const slider = (page, name) => page.getByRole("slider", { name, exact: true });
const showPart = (page, name) => page.getByRole("radio", { name, exact: true }).check();

function shows(page, text) {
  return page.getByRole("dialog").getByText(text).filter({ visible: true }).first().waitFor();
}

async function assertSixChecksPass(page) {
  await showPart(page, "Checks");
  await shows(page, "6 of 6 checks pass");
  const checks = page.getByRole("region", { name: "Checks" }).getByRole("listitem");
  assert.equal(await checks.getByText("Pass", { exact: true }).count(), 6);
}

test("each Lab answers its scenarios and sliders, and all twelve checks pass", async (t) => {
  const { daemon, page } = await setUp(t);
  await playAsGuest(page, daemon);

  await openLab(page, "Aviary", "macaw");
  await shows(page, /At 28\s°C it burns 327\.6\skJ/);
  await button(page, "A cold night").click();
  await shows(page, /At 18\s°C it burns 480\.5\skJ/);
  await slider(page, "Temperature").fill("10");
  await shows(page, /At 10\s°C it burns 655\.2\skJ/);
  assert.equal(await button(page, "A cold night").getAttribute("aria-pressed"), "false");
  await slider(page, "Chart of metabolic rate against temperature").press("End");
  await shows(page, /42\s°C · Rate 328\skJ/);

  await showPart(page, "Learning");
  await slider(page, "Sessions").fill("10");
  await shows(page, /^56\.6$/);
  await showPart(page, "Swing");
  await slider(page, "Let go from").fill("60");
  await shows(page, /^1\.9842\ss$/);
  await assertSixChecksPass(page);
  await showPart(page, "Science");
  await shows(page, /time outside its cage/);
  await page.keyboard.press("Escape");

  await openLab(page, "Garden", "hedgehog");
  await showPart(page, "Ball");
  await shows(page, /^1\.223\sm$/);
  await slider(page, "Starting speed").press("End");
  await shows(page, /^7\.645\sm$/);
  await assertSixChecksPass(page);
  await showPart(page, "Science");
  await shows(page, /Milk and bread/);
});

test("a stand-in lives the scenario in the scene, and the scrubber and the chart move together", async (t) => {
  const { daemon, page } = await setUp(t, { scene: true });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await playAsGuest(page, daemon);
  await openLab(page, "Aviary", "macaw");
  const player = page.getByRole("region", { name: "Stand-in" });
  const scrubber = slider(player, "Time");
  const minute = async () => Number(await scrubber.inputValue());
  await button(player, /^Play$/).waitFor();
  const start = await minute();

  await scrubber.fill(String(start + 16 * 60));
  await player.getByRole("img", { name: /^A stand-in macaw, fast asleep$/ }).waitFor();
  await slider(page, "Chart of Fullness over time").press("Home");
  await eventually("the scrubber to follow the chart", async () => (await minute()) === start);
  await button(player, /^Play$/).click();
  await eventually("time to pass", async () => (await minute()) > start);
  await button(player, "Pause").waitFor();

  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  assert.doesNotMatch(await page.locator("#scene").getAttribute("aria-label"), /stand-in/);
  await pictureShows(page);
});

test("a day's shortfall is all that is spent and not eaten, whether or not the reserve lasts", async (t) => {
  const { daemon, page } = await setUp(t);
  await playAsGuest(page, daemon);
  await openLab(page, "Garden", "hedgehog");
  await shows(page, /^enough$/);

  async function assertShortfall() {
    const text = await page.locator(".lab-readings:visible").innerText();
    const [spent, eaten, short] = [/Spent\s+([\d,]+)/, /Eaten\s+([\d,]+)/, /(\d+)\skJ short/].map(
      (pattern) => Number(pattern.exec(text)[1].replace(",", "")),
    );
    assert.equal(short, spent - eaten);
  }

  await slider(page, "Drop at night").fill("19");
  await shows(page, /kJ short$/);
  await shows(page, /^ends at \d+%$/);
  await assertShortfall();
  await button(page, "A cold night").click();
  await shows(page, /^runs out$/);
  await assertShortfall();
});

test("a finger taps and drags a slider, and scrolls past it without moving it", async (t) => {
  const page = await openBrowser(t, { touch: true });
  await page.setViewportSize({ width: 390, height: 844 });
  await playAsGuest(page, await startDaemon(t));
  await openLab(page, "Aviary", "macaw");
  const temperature = slider(page, "Temperature");
  const reads = (what, isRight) =>
    eventually(what, async () => isRight(Number(await temperature.inputValue())));
  const screen = await page.context().newCDPSession(page);

  async function swipe(right, down) {
    await temperature.scrollIntoViewIfNeeded();
    const { x, y, height } = await temperature.boundingBox();
    for (let step = 0; step <= 10; step++) {
      await screen.send("Input.dispatchTouchEvent", {
        type: step === 0 ? "touchStart" : "touchMove",
        touchPoints: [{ x: x + 20 + (right * step) / 10, y: y + height / 2 + (down * step) / 10 }],
      });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  await temperature.tap({ position: { x: 20, y: 20 } });
  await reads("a cold day", (degrees) => degrees < 5);
  await swipe(250, 0);
  await reads("the hottest day", (degrees) => degrees === 42);

  const { y: before } = await temperature.boundingBox();
  await swipe(8, -80);
  await eventually("a scroll", async () => (await temperature.boundingBox()).y < before);
  assert.equal(await temperature.inputValue(), "42");
});

test("a racing slider has one query in flight at a time, and its last value wins", async (t) => {
  const { daemon, page } = await setUp(t, { flags: { "commands-per-second": undefined } });
  const inFlight = new Set();
  const seen = { mostInFlight: 0, refusals: [] };
  page.on("websocket", (socket) => {
    socket.on("framesent", ({ payload }) => {
      const { id, type } = JSON.parse(payload);
      if (type === "lab.day") {
        seen.mostInFlight = Math.max(seen.mostInFlight, inFlight.add(id).size);
      }
    });
    socket.on("framereceived", ({ payload }) => {
      const { id, error } = JSON.parse(payload);
      inFlight.delete(id);
      seen.refusals.push(...(error ? [error.code] : []));
    });
  });
  await playAsGuest(page, daemon);
  await openLab(page, "Aviary", "macaw");

  await slider(page, "Temperature").evaluate(async (input) => {
    for (let move = 0; move <= 610; move++) {
      input.value = move % 40;
      input.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise((resume) => setTimeout(resume));
    }
  });
  await shows(page, /At 10\s°C it burns 655\.2\skJ/);
  assert.deepEqual(seen, { mostInFlight: 1, refusals: [] });
});
