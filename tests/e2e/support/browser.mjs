// A page for a browser test, and the steps of play that several tests share.

import { closeAwayReports } from "./away-reports.mjs";
import { newContext } from "./chromium.mjs";
import { startDaemon } from "./daemon.mjs";
import { CHEAP_SCENE } from "./software-webgl.mjs";
import { eventually, withTimeout } from "./timeouts.mjs";

export const PASSWORD = "a pocketful of grain";

/** Runs in the page: keeps all that the news has said, since a toast is soon gone. */
function recordNews() {
  window.newsHeard = new Set();
  const observer = new MutationObserver(() => {
    for (const toast of document.querySelectorAll("[role=log] > *, .moment h2")) {
      window.newsHeard.add(toast.textContent);
    }
  });
  observer.observe(document, { childList: true, subtree: true });
}

/** Runs in the page: turns off the tips, which would lie over what most tests are about. */
function declineTips() {
  if (location.protocol !== "about:" && !localStorage.getItem("loftkeeper.tips")) {
    localStorage.setItem("loftkeeper.tips", "false");
  }
}

/**
 * A blank page that shares nothing with any other. It has no WebGL, unless `scene` asks for a
 * cheap one or `launch`, which is for `launchOptions`, for one at full cost. It closes every away
 * report by itself, unless `awayReports` keeps those of "absences", or "all".
 */
export async function openBrowser(t, options = {}) {
  const { scene = false, tips = false, touch = false, awayReports = "none", ...launch } = options;
  const context = await newContext(t, scene ? { webgl: true, args: CHEAP_SCENE.args } : launch, {
    viewport: { width: 800, height: 600 },
    deviceScaleFactor: scene ? 0.5 : 1,
    hasTouch: touch,
  });
  for (const script of scene ? CHEAP_SCENE.scripts : []) {
    await context.addInitScript(script);
  }
  await context.addInitScript(recordNews);
  await closeAwayReports(context, awayReports);
  if (!tips) {
    await context.addInitScript(declineTips);
  }
  return context.newPage();
}

/** A daemon, and a blank page. */
export async function setUp(t, { flags, ...options } = {}) {
  const page = await openBrowser(t, options);
  return { daemon: await startDaemon(t, flags), page };
}

export function visit(page, daemon) {
  return page.goto(`${daemon.url}/?quality=low`);
}

export function button(page, name) {
  return page.getByRole("button", { name });
}

export function heading(page, name) {
  return page.getByRole("heading", { name, exact: true });
}

/** Runs in the page. The bar fits itself to a new window in the course of the next frame. */
function nextLayout() {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Opens the menu of the bar that holds the page, if one does, and waits until the page is open. */
export async function goTo(page, place) {
  const bar = page.getByRole("navigation");
  const link = bar.getByRole("link", { name: place });
  await bar.waitFor();
  await bar.evaluate(nextLayout);
  if (await link.isHidden()) {
    const held = page.locator("a", { hasText: place });
    await bar.locator(".page-menu", { has: held }).getByRole("button").click();
  }
  await link.click();
  await bar.locator("[aria-current=page]", { hasText: place }).waitFor({ state: "attached" });
}

export function birdRows(page) {
  return page.getByRole("list", { name: "Your birds" }).getByRole("button");
}

export function hasHeard(page, pattern) {
  return page.evaluate(
    (wanted) => [...window.newsHeard].some((news) => wanted.test(news)),
    pattern,
  );
}

export async function playAsGuest(page, daemon) {
  await visit(page, daemon);
  await button(page, "Play now").click();
  await heading(page, "Your loft").waitFor();
}

export async function submitCredentials(page, action, name, password = PASSWORD) {
  await page.getByLabel("Keeper's name").fill(name);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await button(page, action).click();
}

/** Closes the dialog that shows a new code, and returns the code. */
export async function saveRecoveryCode(page) {
  const code = await page.locator(".recovery-code").textContent();
  await button(page, "I have saved it").click();
  return code;
}

export async function signUp(page, daemon, name) {
  await visit(page, daemon);
  await button(page, "Sign up").click();
  await submitCredentials(page, "Sign up", name);
  const code = await saveRecoveryCode(page);
  await heading(page, "Your loft").waitFor();
  return code;
}

/** Opens the first bird's card from the Loft, and asks for the new name. */
export async function renameFirstBird(page, name) {
  await birdRows(page).first().click();
  await button(page, "Rename").click();
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await button(page, "Save").click();
}

/** A handle, in the page, to the RGBA bytes of the window without its panels and backdrop. */
export async function scenePixels(page, clip) {
  const showOnlyScene = (only) => {
    document.getElementById("panels").style.display = only ? "none" : "";
    document.body.style.background = only ? "white" : "";
  };
  await withTimeout(
    "a frame",
    page.evaluate(() => window.drawOneFrame()),
  );
  await page.evaluate(showOnlyScene, true);
  const screenshot = await page.screenshot({ clip });
  await page.evaluate(showOnlyScene, false);

  return page.evaluateHandle(async (base64) => {
    const image = new Image();
    image.src = `data:image/png;base64,${base64}`;
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return canvas.getImageData(0, 0, image.width, image.height).data;
  }, screenshot.toString("base64"));
}

/** How many colours the scene shows: a blank has only a few. */
async function sceneColours(page) {
  const pixels = await scenePixels(page);
  const colours = await pixels.evaluate((data) => new Set(new Uint32Array(data.buffer)).size);
  await pixels.dispose();
  return colours;
}

/** The names of the models that the page fetches from now on. */
export function modelsAskedFor(page) {
  const names = [];
  page.on("request", (request) => {
    const [, name] = /\/(\w+)-\w+\.glb$/.exec(request.url()) ?? [];
    if (name) {
      names.push(name);
    }
  });
  return names;
}

const COLOURS_OF_A_PICTURE = 2000;

export function pictureShows(page) {
  return eventually(
    "the scene to show",
    async () => (await sceneColours(page)) > COLOURS_OF_A_PICTURE,
  );
}

/** Takes the WebGL context away from a scene that shows, and gives it back. */
export async function pictureSurvivesLostContext(page) {
  await pictureShows(page);
  const driver = await page.evaluateHandle(() =>
    document.getElementById("scene").getContext("webgl2").getExtension("WEBGL_lose_context"),
  );
  await driver.evaluate((extension) => extension.loseContext());
  await eventually("a blank", async () => (await sceneColours(page)) < COLOURS_OF_A_PICTURE);
  await driver.evaluate((extension) => extension.restoreContext());
  await pictureShows(page);
}
