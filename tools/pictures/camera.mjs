// A page whose time passes only when it is told to, and whose scene is drawn only for the picture.
// So a CPU that takes seconds over a frame catches the same moment as a GPU.

import { setTimeout as sleep } from "node:timers/promises";
import { openBrowser } from "../../tests/e2e/support/browser.mjs";
import { eventually } from "../../tests/e2e/support/timeouts.mjs";

const STEP_MS = 100;
const HOUR_MS = 3_600_000;
/** Without these, SwiftShader leaves holes in the panels beside a race. */
const PANELS_DRAWN_WHOLE = ["--disable-gpu-rasterization", "--disable-partial-raster"];

/** Runs in the page: drops the scene's drawing while the shutter is closed. */
function fitShutter() {
  const gl = WebGL2RenderingContext.prototype;
  const drawing = Object.getOwnPropertyNames(gl).filter((name) => /^draw[AE]|^clear$/.test(name));
  for (const name of drawing) {
    const draw = gl[name];
    gl[name] = function (...parameters) {
      if (window.shutterOpen || this.canvas.id !== "scene") {
        draw.apply(this, parameters);
      }
    };
  }
  // With no fence to wait for, the stage never skips a frame.
  gl.fenceSync = () => null;
  document.addEventListener("DOMContentLoaded", () => {
    document.body.style.opacity = 0;
  });
}

/** Runs in the page. The panels are as costly to draw as the scene, so they are hidden with it. */
function setShutter(open) {
  window.shutterOpen = open;
  document.body.style.opacity = Number(open);
}

/** Runs in the page: whether the scene has begun, and each portrait in view has been painted. */
function isPainted() {
  const shows = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.parentElement.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  const sketches = [...document.querySelectorAll(".portrait:not(:has(> img))")];
  return document.getElementById("scene").style.opacity === "1" && !sketches.some(shows);
}

class Camera {
  /** How many of the page's sockets the daemon has answered. */
  #connections = 0;

  constructor(page) {
    this.page = page;
    page.on("websocket", (socket) => socket.once("framereceived", () => this.#connections++));
  }

  async roll(seconds, secondsAFrame) {
    for (let frame = 0; frame < Math.round(seconds / secondsAFrame); frame++) {
      await this.page.clock.fastForward(secondsAFrame * 1000);
    }
  }

  rollUntil(what, probe) {
    return eventually(what, async () => {
      await this.page.clock.fastForward(STEP_MS);
      await sleep(STEP_MS);
      return probe();
    });
  }

  /** After a restart of the daemon, which a page that stands still has yet to act on. */
  rollUntilConnected() {
    const before = this.#connections;
    return this.rollUntil("a connection", () => this.#connections > before);
  }

  rollUntilPainted() {
    return this.rollUntil("the scene and the portraits", () => this.page.evaluate(isPainted));
  }

  /** The bytes of a JPEG. */
  async shoot(quality) {
    await this.page.evaluate(setShutter, true);
    await this.page.clock.fastForward(STEP_MS);
    const jpeg = await this.page.screenshot({ type: "jpeg", quality, animations: "disabled" });
    await this.page.evaluate(setShutter, false);
    return jpeg;
  }
}

export async function newCamera(t, viewport, { touch } = {}) {
  const page = await openBrowser(t, {
    webgl: true,
    full: true,
    touch,
    awayReports: "all",
    args: PANELS_DRAWN_WHOLE,
  });
  await page.setViewportSize(viewport);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.addInitScript(fitShutter);
  await page.clock.install({ time: Date.now() - HOUR_MS });
  await page.clock.pauseAt(Date.now());
  return new Camera(page);
}
