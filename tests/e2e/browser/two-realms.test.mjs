// Two realms behind one Caddy, set up as docs/operators/deploying.md says.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, goTo, heading, renameFirstBird, signUp } from "../support/browser.mjs";
import { reserveCaddy } from "../support/caddy.mjs";
import { newContext } from "../support/chromium.mjs";
import { startDaemon } from "../support/daemon.mjs";

async function startRealms(t, flags = {}) {
  const profile = await newContext(t, {}, { ignoreHTTPSErrors: true });
  const caddy = await reserveCaddy(t);
  const flagsOf = (name) => ({
    "public-url": `${caddy.url}/${name}`,
    "trusted-proxy": "127.0.0.1",
    ...flags,
  });
  const north = await startDaemon(t, flagsOf("north"));
  const south = await startDaemon(t, flagsOf("south"));
  await caddy.start({ north, south });

  return { caddy, north, south, profile };
}

async function joinRealm(profile, daemon, name) {
  const page = await profile.newPage();
  await signUp(page, { url: daemon.flags["public-url"] }, name);
  return page;
}

function ownersOf(daemon, bird) {
  return daemon.sql(`SELECT owner FROM admin_birds WHERE name = '${bird}'`).map((row) => row.owner);
}

test("one browser is logged in to both realms, and each has only its own cookie", async (t) => {
  const { caddy, north, south, profile } = await startRealms(t);
  const page = await joinRealm(profile, north, "Nora");
  await joinRealm(profile, south, "Sam");

  const cookies = (await profile.cookies()).map(({ path, secure }) => `${path} ${secure}`);
  assert.deepEqual(cookies.sort(), ["/north true", "/south true"]);

  for (const [path, bird] of [
    ["/south", "Sirocco"],
    ["/", "Boreas"],
  ]) {
    await page.goto(caddy.url + path);
    await renameFirstBird(page, bird);
    await heading(page, bird).waitFor();
  }
  assert.deepEqual([ownersOf(north, "Boreas"), ownersOf(north, "Sirocco")], [["Nora"], []]);
  assert.deepEqual([ownersOf(south, "Boreas"), ownersOf(south, "Sirocco")], [[], ["Sam"]]);
  assert.equal((await caddy.request("GET", "/west/")).statusCode, 404);
});

test("each realm's limits count the player's own address, which cannot be forged", async (t) => {
  const { caddy } = await startRealms(t, { "signups-per-hour": 1 });
  const newLoft = async (realm, from, headers) => {
    const options = { from, headers, content: "{}" };
    return (await caddy.request("POST", `/${realm}/api/guest`, options)).statusCode;
  };

  assert.equal(await newLoft("north", "127.0.0.2"), 200);
  assert.equal(await newLoft("north", "127.0.0.2"), 429);
  assert.equal(await newLoft("north", "127.0.0.2", { "X-Forwarded-For": "127.0.0.3" }), 429);
  assert.equal(await newLoft("north", "127.0.0.3"), 200);
  assert.equal(await newLoft("south", "127.0.0.2"), 200);
});

test("players ride out a restart of one realm, and the other's never notice", async (t) => {
  const { north, south, profile } = await startRealms(t);
  const southPage = await joinRealm(profile, south, "Sam");
  const southReconnects = [];
  southPage.on("websocket", (socket) => southReconnects.push(socket.url()));
  const northPage = await joinRealm(profile, north, "Nora");
  const notice = northPage.getByRole("status").getByText("Cut off from the server");
  const buyTrap = button(northPage, "Buy The Trap");
  await goTo(northPage, "Shop");
  await buyTrap.waitFor();

  await north.stop();
  await notice.waitFor();
  await buyTrap.click();
  await renameFirstBird(southPage, "Steady");
  await heading(southPage, "Steady").waitFor();
  await north.start();

  await notice.waitFor({ state: "detached" });
  await button(northPage, "Practise a catch").waitFor();
  const spending = north.sql("SELECT player FROM admin_ledger WHERE amount < 0");
  assert.deepEqual(spending, [{ player: "Nora" }]);
  assert.deepEqual(southReconnects, []);
});
