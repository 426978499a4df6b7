import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import {
  birdRows,
  button,
  goTo,
  hasHeard,
  heading,
  playAsGuest,
  setUp,
} from "../support/browser.mjs";
import { CLIENT_DIR, scratchFolder } from "../support/daemon.mjs";
import { eventually } from "../support/timeouts.mjs";

const NEXT_BUILD = "the-next-build";

/** Flags for a daemon whose front page has been edited, which makes it another edition. */
function withFrontPage(t, edit) {
  const folder = scratchFolder(t);
  cpSync(CLIENT_DIR, folder, { recursive: true, filter: (file) => !/\.(br|gz)$/.test(file) });
  const file = path.join(folder, "index.html");
  writeFileSync(file, edit(readFileSync(file, "utf8")));
  return { "client-dir": folder };
}

function upgraded(t) {
  return withFrontPage(t, (page) => page.replace(/(name="build" content=")\w+/, `$1${NEXT_BUILD}`));
}

/** Another edition with the same client, as when only the server's rules have changed. */
function reissued(t) {
  return withFrontPage(t, (page) => `${page}\n`);
}

function isUpdated(page) {
  return page.locator(`meta[content=${NEXT_BUILD}]`).waitFor({ state: "attached" });
}

function countLoads(page) {
  const loads = { count: 0 };
  page.on("load", () => loads.count++);
  return loads;
}

test("an open page updates itself, and each unanswered command is done once", async (t) => {
  const { daemon, page } = await setUp(t);
  const sent = [];
  let repliesAreLost = false;
  await page.routeWebSocket(/\/ws\?/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      sent.push(JSON.parse(text).type);
      server.send(text);
    });
    server.onMessage((text) => repliesAreLost || socket.send(text));
  });
  await playAsGuest(page, daemon);
  const loads = countLoads(page);

  // One command is done but its reply is lost, and another never reaches the old server.
  await goTo(page, "Shop");
  await button(page, "Buy The Trap").waitFor();
  repliesAreLost = true;
  await button(page, "Buy The Trap").click();
  await eventually("the purchase", () => daemon.sql("SELECT * FROM lofts WHERE has_trap").length);
  await daemon.stop();
  await page.getByText("Cut off from the server").waitFor();
  repliesAreLost = false;
  await goTo(page, "Loft");
  await button(page, "Hand-feed").click();
  await goTo(page, "Journal");
  await daemon.start(upgraded(t));

  await isUpdated(page);
  await heading(page, "Journal").waitFor();
  await eventually("the news", () => hasHeard(page, /has been updated/));
  await eventually(
    "the feeding",
    () => daemon.sql("SELECT * FROM lofts WHERE hand_fed_today").length,
  );
  const commands = sent.filter((type) => ["shop.buy", "loft.hand_feed"].includes(type));
  assert.deepEqual(commands, ["shop.buy", "loft.hand_feed"]);
  assert.equal(loads.count, 1);
});

test("an update waits for what is being typed, and then carries it out", async (t) => {
  const { daemon, page } = await setUp(t);
  await page.clock.install();
  await playAsGuest(page, daemon);
  await birdRows(page).first().click();
  await button(page, "Rename").click();
  const name = page.getByRole("textbox", { name: "Name" });
  await name.fill("Half a na");

  await daemon.stop();
  await daemon.start(upgraded(t));
  await button(page, "Update now").waitFor();
  await page.clock.runFor(2000);
  await name.pressSequentially("me");
  await button(page, "Save").click();
  await isUpdated(page);
  await heading(page, "Half a name").waitFor();
});

test("a page that a reload does not update stays offline, and does not loop", async (t) => {
  const { daemon, page } = await setUp(t);
  await page.clock.install();
  await playAsGuest(page, daemon);
  const loads = countLoads(page);
  // As behind a proxy that answers from two servers by turns.
  const body = `<meta name="build" content="${NEXT_BUILD}">`;
  await page.route(`${daemon.url}/`, (route) => route.fulfill({ contentType: "text/html", body }));

  await daemon.stop();
  await daemon.start(reissued(t));
  await eventually("a reload", () => loads.count > 0);
  await button(page, "Update now").waitFor();
  await page.clock.runFor(5000);
  await page.unrouteAll();
  assert.equal(await heading(page, "Your loft").count(), 0);

  await button(page, "Update now").click();
  await heading(page, "Your loft").waitFor();
  assert.equal(loads.count, 2);
});

test("a page takes the server's new catalog without a reload", async (t) => {
  const { daemon, page } = await setUp(t);
  await playAsGuest(page, daemon);
  const loads = countLoads(page);
  await page.route("**/api/catalog", async (route) => {
    const catalog = await (await route.fetch()).json();
    for (const breed of Object.values(catalog.breeds)) {
      breed.name = "Dodo";
    }
    await route.fulfill({ json: catalog });
  });

  await daemon.stop();
  await daemon.start(reissued(t));
  await birdRows(page).filter({ hasText: "Dodo" }).first().waitFor();
  assert.equal(loads.count, 0);
});

test("a page that cannot be drawn says so, and the others still work", async (t) => {
  const { daemon, page } = await setUp(t);
  await page.addInitScript(() => {
    window.reportError = (error) => {
      window.reported = error;
    };
  });
  await page.route("**/api/catalog", async (route) => {
    const catalog = await (await route.fetch()).json();
    await route.fulfill({ json: { ...catalog, pets: undefined } });
  });
  await playAsGuest(page, daemon);

  await goTo(page, "Aviary");
  await page.getByText("This page could not be shown").waitFor();
  assert.ok(await page.evaluate(() => window.reported instanceof TypeError));
  await goTo(page, "Shop");
  await heading(page, "Shop").waitFor();
});

test("after a plain restart a page fetches neither the front page nor the catalog", async (t) => {
  const { daemon, page } = await setUp(t);
  await playAsGuest(page, daemon);
  const fetched = [];
  page.on("request", (request) => fetched.push(new URL(request.url()).pathname));

  await daemon.stop();
  await page.getByText("Cut off from the server").waitFor();
  await daemon.start();
  await page.getByText("Cut off from the server").waitFor({ state: "hidden" });
  assert.ok(!fetched.includes("/") && !fetched.includes("/api/catalog"), fetched.join());
});
