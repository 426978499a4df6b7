// Finds and starts Chromium. The tests of a file share one, and each has a context of its own.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";
import { atEnd } from "./cleanup.mjs";
import { TIMEOUT_MS } from "./timeouts.mjs";

const FULL_BROWSERS = ["chromium", "chromium-browser", "google-chrome"];
/** The same engine without windows, tabs and toolbars, which cost more than most tests do. */
const HEADLESS_SHELL = "chromium-headless-shell";

const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-first-run",
];
const SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
const NO_WEBGL = ["--disable-3d-apis", "--disable-gpu", "--disable-software-rasterizer"];

/** A browser without a context waits this long for the next test, and then lets Node exit. */
const IDLE_MS = 1000;

/** By their launch options, as JSON. */
const running = new Map();

function findProgram(names) {
  const folders = process.env.PATH.split(path.delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  assert.ok(found, "Chromium is not on PATH. Install it, or name the program in $CHROMIUM.");
  return found;
}

/** `full` asks for the browser that players have, even where the headless shell is installed. */
export function launchOptions({ webgl = false, full = false, args = [] } = {}) {
  return {
    executablePath: findProgram(full ? FULL_BROWSERS : [HEADLESS_SHELL, ...FULL_BROWSERS]),
    args: [...QUIET, ...(webgl ? SOFTWARE_WEBGL : NO_WEBGL), ...args],
  };
}

/** A running browser, which stays open until `release` is called. */
function borrowBrowser(options) {
  const key = JSON.stringify(options);
  const shared = running.get(key) ?? { launched: chromium.launch(options), users: 0 };
  running.set(key, shared);
  clearTimeout(shared.idleTimer);
  shared.users++;

  async function close() {
    running.delete(key);
    await (await shared.launched).close();
  }

  function release() {
    shared.users--;
    if (shared.users === 0) {
      shared.idleTimer = setTimeout(close, IDLE_MS);
    }
  }

  return { launched: shared.launched, release };
}

/** Cookies, storage and a cache of the test's own. Any uncaught error in a page fails the test. */
export async function newContext(t, launch, options) {
  const { launched, release } = borrowBrowser(launchOptions(launch));
  const errors = [];
  let context;
  atEnd(t, () => context?.close());
  atEnd(t, release);
  atEnd(t, () => assert.deepEqual(errors, []));

  context = await (await launched).newContext({ reducedMotion: "reduce", ...options });
  context.on("weberror", (thrown) => errors.push(thrown.error().stack));
  context.setDefaultTimeout(TIMEOUT_MS);
  return context;
}
