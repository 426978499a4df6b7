import assert from "node:assert/strict";
import { test } from "node:test";
import { awayReport } from "../support/away-reports.mjs";
import { button, goTo, heading, playAsGuest, renameFirstBird, setUp } from "../support/browser.mjs";
import { coinsBecome, restage, timePasses } from "../support/staging.mjs";
import { eventually } from "../support/timeouts.mjs";

/** Collects the commands that the page sends, in one list for each socket that it opens. */
function recordSockets(page) {
  const sockets = [];
  page.on("websocket", (socket) => {
    const commands = [];
    sockets.push(commands);
    socket.on("framesent", ({ payload }) => commands.push(JSON.parse(payload)));
  });
  return sockets;
}

test("the page says that it is cut off, and reconnects by itself after a restart", async (t) => {
  const { daemon, page } = await setUp(t);
  const sockets = recordSockets(page);
  await playAsGuest(page, daemon);
  const notice = page.getByRole("status").getByText("Cut off from the server");

  await daemon.stop();
  await notice.waitFor();
  await renameFirstBird(page, "Patience");
  await page.getByRole("status").getByText("1 action is queued").waitFor();
  await daemon.start();

  await notice.waitFor({ state: "detached" });
  await heading(page, "Patience").waitFor();
  const types = sockets.at(-1).map((command) => command.type);
  assert.equal(types.filter((type) => type === "bird.rename").length, 1);
  assert.ok(types.includes("screen.show"), `it sent ${types}`);
});

test("a command whose reply was lost takes effect once", async (t) => {
  const { daemon, page } = await setUp(t);
  const purchases = [];
  await page.routeWebSocket(/\/ws\?/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      if (JSON.parse(text).type === "shop.buy") {
        purchases.push(JSON.parse(text).id);
      }
      server.send(text);
    });
    server.onMessage((text) => {
      return purchases.includes(JSON.parse(text).id) ? socket.close() : socket.send(text);
    });
  });
  await playAsGuest(page, daemon);

  await goTo(page, "Shop");
  await button(page, "Buy The Trap").click();
  await button(page, "Practise a catch").waitFor();
  assert.equal(purchases.length, 1);
});

test("a command that is refused for the rate is sent again, and takes effect", async (t) => {
  const { daemon, page } = await setUp(t);
  const ids = [];
  await page.routeWebSocket(/\/ws\?/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      const { id, type } = JSON.parse(text);
      if (type === "bird.rename" && ids.push(id) === 1) {
        const error = { code: "rate_limited", message: "That was too much at once." };
        socket.send(JSON.stringify({ type: "reply", id, ok: false, error }));
      } else {
        server.send(text);
      }
    });
  });
  await playAsGuest(page, daemon);
  await renameFirstBird(page, "Patience");
  await heading(page, "Patience").waitFor();
  assert.ok(ids.length === 2 && ids[1] > ids[0], `it was sent as ${ids}`);
});

test("a double click or a double Enter buys once, however soon the first is answered", async (t) => {
  const { daemon, page } = await setUp(t);
  const sockets = recordSockets(page);
  await page.clock.install();
  await playAsGuest(page, daemon);
  await restage(daemon, `${coinsBecome(9000)} UPDATE lofts SET has_trap = 1;`);
  await page.getByText("9,000").waitFor();
  await goTo(page, "Shop");
  const perches = button(page, "Buy More perches");
  await perches.hover();

  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 10_000));
  const click = () => page.mouse.down().then(() => page.mouse.up());
  await click();
  await page.getByText("8,800").waitFor();
  await click();

  await page.clock.runFor(1000);
  await button(page, "Buy More perches: 1,000").press("Enter");
  await page.getByText("7,800").waitFor();
  await page.clock.runFor(300);
  await button(page, "Buy More perches: 3,500").press("Enter");

  // Nor does it reach into a dialog that the first has opened.
  await page.clock.runFor(1000);
  await button(page, "Buy a DNA test").click();
  await button(page, "Buy a test of").first().waitFor();
  const { x, y } = await button(page, "Buy a test of").first().boundingBox();
  await page.mouse.click(x + 10, y + 10);
  await page.clock.resume();
  await button(page, "Close").click();
  await goTo(page, "Loft");
  await renameFirstBird(page, "Later");
  await heading(page, "Later").waitFor();
  const prices = sockets.flat().flatMap(({ type, price }) => (type === "shop.buy" ? price : []));
  assert.deepEqual(prices, [200, 1000]);
});

test("a socket that is silent past dusk is replaced, though the player sends nothing", async (t) => {
  const { daemon, page } = await setUp(t);
  await page.clock.install();
  let sockets = 0;
  let isDead = false;
  await page.routeWebSocket(/\/ws\?/, (socket) => {
    sockets++;
    socket.connectToServer().onMessage((text) => isDead || socket.send(text));
  });
  await playAsGuest(page, daemon);
  await renameFirstBird(page, "Answered");
  await heading(page, "Answered").waitFor();
  await button(page, "Back").click();
  await heading(page, "Your loft").waitFor();

  isDead = true;
  await page.clock.fastForward("02:00");
  await page.clock.fastForward("00:21");
  await eventually("another socket", () => sockets > 1);
});

test("the page dozes after 15 minutes without input, and wakes at a key", async (t) => {
  const { daemon, page } = await setUp(t);
  await page.clock.install();
  const firstSocket = page.waitForEvent("websocket");
  await playAsGuest(page, daemon);
  const notice = page.getByRole("status").getByText("Dozing");

  await page.clock.fastForward("15:00");
  await notice.waitFor();
  await eventually("the socket to close", async () => (await firstSocket).isClosed());

  await page.keyboard.press("Shift");
  await notice.waitFor({ state: "detached" });
  await renameFirstBird(page, "Sleepyhead");
  await heading(page, "Sleepyhead").waitFor();
});

test("the away report shows that the page is cut off, and can be closed all the same", async (t) => {
  const { daemon, page } = await setUp(t, { awayReports: "absences" });
  await playAsGuest(page, daemon);
  await restage(daemon, timePasses(250));
  const report = awayReport(page);
  await report.waitFor();
  await daemon.stop();
  await report.getByText("Cut off from the server").waitFor();
  await button(page, "Back to the loft").click();
  await report.waitFor({ state: "detached" });

  await daemon.start();
  await eventually(
    "the server to hear",
    () => daemon.sql("SELECT 1 FROM away_reports").length === 0,
  );
});
