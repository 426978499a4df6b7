import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import http from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { button, heading } from "../support/browser.mjs";
import { launchOptions } from "../support/chromium.mjs";
import { atEnd } from "../support/cleanup.mjs";
import { startDaemon } from "../support/daemon.mjs";
import { TIMEOUT_MS } from "../support/timeouts.mjs";

const PREFIX = "/games/north/";
const LOGIN = { username: "club", password: "members only" };
const AUTHORIZATION = `Basic ${btoa(`${LOGIN.username}:${LOGIN.password}`)}`;

/** Serves the daemon under a path, behind basic auth. While the daemon is down it calls `onDown`. */
async function startProxy(t, daemon, onDown) {
  const proxy = http.createServer((request, response) => {
    if (request.headers.authorization !== AUTHORIZATION) {
      response.writeHead(401, { "www-authenticate": 'Basic realm="club"' }).end();
      return;
    }
    if (!request.url.startsWith(PREFIX)) {
      response.writeHead(404).end();
      return;
    }
    const target = `${daemon.url}/${request.url.slice(PREFIX.length)}`;
    http
      .get(target, { headers: request.headers }, (answer) => {
        answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      })
      .on("error", () => onDown(response));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  atEnd(t, () => {
    proxy.close();
    proxy.closeAllConnections();
  });
  return `http://127.0.0.1:${proxy.address().port}${PREFIX}`;
}

/** Chromium installs nothing from the headless shell or an incognito window, as other tests get. */
async function openLastingProfile(t) {
  const folder = mkdtempSync(path.join(tmpdir(), "loftkeeper-profile-"));
  const profile = await chromium.launchPersistentContext(folder, launchOptions({ full: true }));
  atEnd(t, async () => {
    await profile.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  });
  profile.setDefaultTimeout(TIMEOUT_MS);
  return profile;
}

test("under a path and behind basic auth it can be installed, and then says so when it is offline", async (t) => {
  const daemon = await startDaemon(t);
  let answerWhileDown;
  const home = await startProxy(t, daemon, (response) => answerWhileDown(response));
  const fetchAsMember = (url) => fetch(url, { headers: { authorization: AUTHORIZATION } });
  const profile = await openLastingProfile(t);
  const [page] = profile.pages();
  // The browser remembers this login. Playwright's own would answer every request's challenge.
  await page.goto(Object.assign(new URL(home), LOGIN).href);
  await page.goto(home);
  await button(page, "Play now").waitFor();

  const devtools = await profile.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  const { url, errors, manifest, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual([installabilityErrors, errors], [[], []]);
  assert.deepEqual([manifest.id, manifest.startUrl, manifest.scope], [home, home, home]);
  const { headers } = await fetchAsMember(url);
  assert.equal(headers.get("content-type"), "application/manifest+json");
  assert.equal(headers.get("cache-control"), "no-store");

  const touchIcon = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  for (const { src, sizes } of [...JSON.parse(data).icons, { src: touchIcon, sizes: "180x180" }]) {
    const icon = await fetchAsMember(new URL(src, home));
    const png = Buffer.from(await icon.arrayBuffer());
    assert.equal(icon.headers.get("content-type"), "image/png");
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }

  const scope = await page.evaluate(async () => {
    dispatchEvent(new Event("appinstalled"));
    return (await navigator.serviceWorker.ready).scope;
  });
  assert.equal(scope, home);

  const opening = profile.waitForEvent("page");
  await page.getByRole("link", { name: "licences" }).click();
  const licences = await opening;
  await licences.getByText("Permission is hereby granted").waitFor();
  await licences.close();

  await daemon.stop();
  const asProxiesDo = [502, 503, 504].map(
    (status) => (response) => response.writeHead(status).end(),
  );
  for (answerWhileDown of [(response) => response.destroy(), ...asProxiesDo]) {
    await page.reload();
    await heading(page, "The loft is out of reach").waitFor();
  }
  await daemon.start();
  await button(page, "Try again").click();
  await button(page, "Play now").waitFor();
});
