// Takes the manual's screenshots, or those named: node tools/pictures/take.mjs [NAME...]
// QUALITY=low is for trying a pose, and FOLDER names another place than docs/images.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { newCamera } from "./camera.mjs";
import { PICTURES } from "./pictures.mjs";
import { stageRealm } from "./realm.mjs";

const { QUALITY = "high", FOLDER = "docs/images" } = process.env;
const DESKTOP = { width: 1280, height: 760 };
const PHONE = { width: 390, height: 844 };
const GAP = 20;
const JPEG_QUALITY = 78;
const SETTLING_SECONDS = 6;

const cleanUps = [];
const run = { after: (each) => cleanUps.push(each) };

/** Gives the address to open. */
async function stage(town, { address, sql = "", play }) {
  await town.rewind(sql);
  if (!play) {
    return address;
  }
  const [odette, ...neighbours] = await town.connect();
  return (await play({ town, odette, neighbours })) ?? address;
}

/** The game stays open from one picture to the next, unless the keeper changes. */
async function open({ page }, town, address, keeper) {
  const { url } = town.daemon;
  const [name, value] = keeper.cookie.split("=");
  const [cookie] = await page.context().cookies();
  if (cookie?.value !== value) {
    await page.goto("about:blank");
    await page.context().addCookies([{ name, value, url }]);
  }
  await page.goto(`${url}/?quality=${QUALITY}#/${address}`, { waitUntil: "commit" });
}

/** So that no news arrives in the middle of a picture. */
async function whileSuspended(daemon, action) {
  daemon.process.kill("SIGSTOP");
  try {
    return await action();
  } finally {
    daemon.process.kill("SIGCONT");
  }
}

/** The realm's time runs on while models load and portraits are painted, so it is staged twice. */
async function photograph(camera, town, picture, jpegQuality) {
  const address = await stage(town, picture);
  await open(camera, town, address, picture.newcomer ? town.newcomer : town.players[0]);
  await camera.rollUntilConnected();
  await camera.roll(2 * SETTLING_SECONDS, SETTLING_SECONDS);
  await camera.rollUntilPainted();

  await stage(town, picture);
  await camera.rollUntilConnected();
  await camera.roll(1, 0.5);
  await picture.cue?.(camera);
  return whileSuspended(town.daemon, async () => {
    await (picture.pose?.(camera) ?? camera.roll(SETTLING_SECONDS, 1));
    await camera.rollUntilPainted();
    return camera.shoot(jpegQuality);
  });
}

async function photographStrip(town, pictures) {
  const camera = await newCamera(run, PHONE, { touch: true });
  let images = "";
  for (const picture of pictures) {
    const jpeg = await photograph(camera, town, picture, 100);
    const source = `data:image/jpeg;base64,${jpeg.toString("base64")}`;
    images += `<img style="border-radius: 28px" src="${source}">`;
  }
  const { page } = camera;
  const style = `display: flex; gap: ${GAP}px; margin: ${GAP}px; background: #3b3029`;
  await page.goto("about:blank");
  await page.setViewportSize({
    width: pictures.length * (PHONE.width + GAP) + GAP,
    height: PHONE.height + 2 * GAP,
  });
  await page.setContent(`<body style="${style}">${images}</body>`);
  return camera.shoot(JPEG_QUALITY);
}

const known = Object.keys(PICTURES);
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
for (const name of names) {
  assert.ok(known.includes(name), `There is no picture "${name}". There are: ${known.join(" ")}`);
}

try {
  const town = await stageRealm(run);
  const camera = await newCamera(run, DESKTOP);
  for (const name of names) {
    const picture = PICTURES[name];
    const jpeg = picture.phones
      ? await photographStrip(town, picture.phones)
      : await photograph(camera, town, picture, JPEG_QUALITY);
    const file = path.join(FOLDER, `${name}.jpg`);
    writeFileSync(file, jpeg);
    console.log(`${file}: ${Math.round(jpeg.length / 1000)} KB`);
  }
} finally {
  await Promise.all(cleanUps.map((each) => each()));
}
