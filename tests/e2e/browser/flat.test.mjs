import assert from "node:assert/strict";
import { test } from "node:test";
import { goTo } from "../support/browser.mjs";
import { HEDGEHOG, MACAW } from "../support/pets.mjs";
import { wordsOf } from "../support/protocol.mjs";
import { coinsBecome } from "../support/staging.mjs";
import { newTown } from "../support/town.mjs";
import { logInAs } from "../support/town-steps.mjs";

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
