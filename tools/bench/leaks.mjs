// Goes round every screen again and again in one page, and shows what the page holds on to.

import { visit } from "../../tests/e2e/support/browser.mjs";
import { countDrawCalls, nextFrames } from "../../tests/e2e/support/draw-calls.mjs";
import { keeperOfEveryScreen, openScreen, SCREENS } from "../../tests/e2e/support/screens.mjs";
import { clockReads, restage } from "../../tests/e2e/support/staging.mjs";

const ROUNDS = Number(process.argv[2] ?? 50);
const ROUNDS_TO_A_ROW = 5;
const TINY_WINDOW = { width: 390, height: 500 };
const RESTING_PLACE = SCREENS.find(({ address }) => address === "#/loft/bird/2");

/** Every round begins at the loft's same dawn, so that its screens stay as they were staged. */
const SAME_DAWN = `UPDATE lofts SET day_ms = 0, accounted_ms = (SELECT clock_ms FROM realm);
  ${clockReads("clock_ms")}`;

/** Runs in the page: counts the objects that WebGL has made and not been told to delete. */
function countWebGlObjects() {
  const gl = WebGL2RenderingContext.prototype;
  window.webGlObjects = {};
  for (const kind of ["Texture", "Buffer", "Program"]) {
    const name = `${kind.toLowerCase()}s`;
    window.webGlObjects[name] = 0;
    for (const [verb, change] of Object.entries({ create: 1, delete: -1 })) {
      const original = gl[verb + kind];
      gl[verb + kind] = function (...given) {
        window.webGlObjects[name] += change;
        return original.apply(this, given);
      };
    }
  }
}

async function holdings(page, devtools) {
  await openScreen(page, RESTING_PLACE);
  await nextFrames(page, 10);
  // The first collection frees the wrappers, and the second the nodes behind them.
  await devtools.send("HeapProfiler.collectGarbage");
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  return {
    "heap, KB": Math.round(usedSize / 1000),
    nodes,
    listeners: jsEventListeners,
    ...(await page.evaluate(() => window.webGlObjects)),
  };
}

const cleanUps = [];
const rows = [];
const scope = { after: (each) => cleanUps.push(each) };
try {
  const { daemon, page } = await keeperOfEveryScreen(scope, { webgl: true });
  await countDrawCalls(page);
  await page.addInitScript(countWebGlObjects);
  await page.setViewportSize(TINY_WINDOW);
  await visit(page, daemon);
  const devtools = await page.context().newCDPSession(page);

  for (let round = 1; round <= ROUNDS; round++) {
    for (const screen of SCREENS) {
      await openScreen(page, screen);
    }
    if (round === 1 || round % ROUNDS_TO_A_ROW === 0) {
      rows.push({ round, ...(await holdings(page, devtools)) });
      console.error(`after round ${round}: ${Object.values(rows.at(-1)).slice(1).join(", ")}`);
    }
    // A key keeps the page from dozing.
    await page.keyboard.press("Shift");
    await restage(daemon, SAME_DAWN);
  }
} finally {
  console.table(rows);
  await Promise.all(cleanUps.map((each) => each()));
}
