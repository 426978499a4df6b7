// Counts what the scene draws in each frame, and stages the costliest loft.

import { wordsOf } from "./protocol.mjs";
import { FIFTY_BIRDS } from "./staging.mjs";
import { withTimeout } from "./timeouts.mjs";

/** SQL for fifty birds with this status, every decoration and keepsake, and a rainy day. */
export function fullestLoft(status) {
  return `${FIFTY_BIRDS}
    UPDATE birds SET bond = 100, status = '${status}', flew_today = ${Number(status === "outside")};
    UPDATE lofts SET has_trap = 1, nest_boxes = 5, race_wins = 3, first_rosettes = 6,
      decorations = '${DECORATIONS}', on_show = '${DECORATIONS}',
      dice_key = zeroblob(16), day = 22, day_ms = 0;
    UPDATE pets SET keepsakes = '${wordsOf("Find").join(" ")}' WHERE species = 'hedgehog';`;
}

const DECORATIONS =
  "flower_boxes bunting lanterns rose_paint weathervane bird_bath dovecote statue";

/** Runs in the page. The calls are counted and dropped, so that a CPU keeps up as a GPU would. */
function countInPage() {
  window.callsOfFrames = [];
  let calls = 0;
  const gl = WebGL2RenderingContext.prototype;
  for (const name of [
    "drawArrays",
    "drawElements",
    "drawArraysInstanced",
    "drawElementsInstanced",
  ]) {
    gl[name] = function () {
      calls += Number(this.canvas.id === "scene");
    };
  }
  gl.clear = () => {};
  gl.getSyncParameter = () => gl.SIGNALED;
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      callback(time);
      if (calls > 0) {
        window.callsOfFrames.push(calls);
        calls = 0;
      }
    });
}

/** For every page opened from now on. Its scene stays blank. */
export function countDrawCalls(page) {
  return page.addInitScript(countInPage);
}

/** Waits for so many more frames, and gives the draw calls of each that was drawn meanwhile. */
export async function nextFrames(page, count) {
  await page.evaluate(() => window.callsOfFrames.splice(0));
  const drawn = page.evaluate(async (wanted) => {
    while (window.callsOfFrames.length < wanted) {
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }, count);
  await withTimeout(`${count} frames`, drawn);
  return page.evaluate(() => window.callsOfFrames);
}
