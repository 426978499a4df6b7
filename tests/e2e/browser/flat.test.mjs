import assert from "node:assert/strict";
import { test } from "node:test";
import { goTo } from "../support/browser.mjs";
import { HEDGEHOG, MACAW } from "../support/pets.mjs";
import { wordsOf } from "../support/protocol.mjs";
import { coinsBecome, HAWK_IS_DUE, restage } from "../support/staging.mjs";
import { newTown } from "../support/town.mjs";
import { hears, logInAs } from "../support/town-steps.mjs";

const HONOURED = "UPDATE lofts SET race_wins = 1, second_rosettes = 1, perches = 16;";

test("without WebGL, all that can be bought, won, served or switched on is drawn", async (t) => {
  const town = await newTown(t, 1, coinsBecome(100_000) + HONOURED);
  const page = await logInAs(t, town, "Odette");
  const [tab] = await town.connect();
  const isDrawn = (name) => page.locator(`.flat [data-thing=${name}]`).first().waitFor();

  for (const decoration of wordsOf("DecorationId")) {
    await tab.play("shop.buy", { item: "decoration", decoration });
    await isDrawn(decoration);
  }
  for (const name of ["rosette", "cup", "perches", "trap"]) {
    await isDrawn(name);
  }

  const { pets } = await (await fetch(`${town.daemon.url}/api/catalog`)).json();
  const drawn = new Set();
  for (const [place, pet, coat, climate, appliance] of [
    ["Aviary", MACAW, "scarlet", "cool", "mister"],
    ["Garden", HEDGEHOG, "brown", "warm", "lamp"],
  ]) {
    const { items, foods } = pets[pet.species];
    await tab.play("pet.adopt", { ...pet, coat, name: "Bo" });
    await goTo(page, place);
    for (const item of Object.keys(items)) {
      if (!tab.state[pet.species].owned.includes(item)) {
        await tab.play("pet.buy", { ...pet, item });
      }
      await isDrawn(item);
      drawn.add(item);
    }
    for (const food of Object.keys(foods)) {
      await tab.play("pet.feed", { ...pet, food });
      await tab.play("pet.feed", { ...pet, food });
      await isDrawn(food);
    }
    await tab.play("pet.climate", { ...pet, climate });
    await isDrawn(appliance);
  }
  assert.deepEqual(drawn, new Set(wordsOf("PetItem")));
});

test("without WebGL, the macaw screams at the hawk, and a keepsake goes up on the roof", async (t) => {
  const town = await newTown(t, 1);
  const [tab] = await town.connect();
  await tab.play("pet.adopt", { ...MACAW, coat: "scarlet", name: "Rio" });
  await tab.play("pet.adopt", { ...HEDGEHOG, coat: "brown", name: "Bo" });
  await tab.play("hedgehog.explore", { distance_m: 240 });
  const page = await logInAs(t, town, "Odette");
  await restage(
    town.daemon,
    `${HAWK_IS_DUE} UPDATE lofts SET day_ms = 116000;
     UPDATE pets SET haul = 'locket', collection = '', doing = 'exploring', task_minutes_left = 2
       WHERE name = 'Bo';`,
  );
  await page.locator(".flat [data-thing=scream]").waitFor();
  await hears(page, /^Hawk! Rio screams the alarm\.$/);
  await hears(page, /^Bo brought home a locket for the roof\.$/);
  await page.locator(".flat [data-thing=locket]").waitFor();
});
