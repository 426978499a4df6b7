import assert from "node:assert/strict";
import { test } from "node:test";
import { goTo, heading, playAsGuest, setUp, visit } from "../support/browser.mjs";
import { NEWEST_BIRD_STRAYS, restage } from "../support/staging.mjs";
import { eventually } from "../support/timeouts.mjs";
import { setHidden } from "../support/visibility.mjs";

const IDLE_LIMIT_MS = 15 * 60_000;

function titleBecomes(page, pattern) {
  return eventually(`the title ${pattern}`, async () => pattern.test(await page.title()));
}

async function nextFrames(page) {
  await page.evaluate(async () => {
    for (let frame = 0; frame < 10; frame++) {
      await new Promise(requestAnimationFrame);
    }
  });
}

/** Runs in the page: notes the type of all that it sends, and the period of each running interval. */
function recordWork() {
  const { setInterval, clearInterval } = window;
  window.intervals = new Map();
  window.setInterval = (action, periodMs) => {
    const timer = setInterval(action, periodMs);
    window.intervals.set(timer, periodMs);
    return timer;
  };
  window.clearInterval = (timer) => {
    window.intervals.delete(timer);
    clearInterval(timer);
  };

  window.sent = [];
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    window.sent.push(JSON.parse(text).type);
    send.call(this, text);
  };
}

test("the tab names the screen and tells of a stray, and hidden it does no more", async (t) => {
  const { daemon, page } = await setUp(t);
  const icon = () => page.locator("link[rel=icon]").getAttribute("href");
  const searches = () =>
    page.evaluate(() => window.sent.filter((type) => type === "market.search").length);
  await page.addInitScript(recordWork);
  await playAsGuest(page, daemon);
  await titleBecomes(page, /^Loft · Loftkeeper$/);
  const plainIcon = await icon();

  await restage(daemon, NEWEST_BIRD_STRAYS);
  await titleBecomes(page, /^\d:\d\d A stray! · Loft · Loftkeeper$/);
  assert.notEqual(await icon(), plainIcon);
  await goTo(page, "Market");
  await heading(page, "Market").waitFor();
  await titleBecomes(page, /A stray! · Market · Loftkeeper$/);
  await eventually("a search", searches);

  await setHidden(page, true);
  await eventually("only the title's countdown and the idle limit to run", async () => {
    const periods = await page.evaluate(() => [...window.intervals.values()]);
    return periods.sort((one, other) => one - other).join() === `1000,${IDLE_LIMIT_MS}`;
  });
  const before = await searches();
  // A new snapshot would have a page that is seen ask again.
  await restage(daemon, "UPDATE strays SET leaves_on_day = leaves_on_day + 10");
  await titleBecomes(page, /^2\d:\d\d A stray!/);
  await nextFrames(page);
  assert.equal(await searches(), before);

  await setHidden(page, false);
  await eventually("a fresh search", async () => (await searches()) > before);
});

test("the scene draws nothing while the tab is hidden", async (t) => {
  const { daemon, page } = await setUp(t, { scene: true });
  const draws = () => page.evaluate(() => window.draws);
  await page.setViewportSize({ width: 320, height: 240 });
  await page.addInitScript(() => {
    window.draws = 0;
    // The count is all that matters, and software takes long to draw.
    WebGL2RenderingContext.prototype.drawElements = () => window.draws++;
  });
  await visit(page, daemon);
  await eventually("a frame", draws);

  await setHidden(page, true);
  const before = await draws();
  await nextFrames(page);
  assert.equal(await draws(), before);
  await setHidden(page, false);
  await eventually("another frame", async () => (await draws()) > before);
});
