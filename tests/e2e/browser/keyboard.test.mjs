import assert from "node:assert/strict";
import { test } from "node:test";
import { birdRows, button, heading, openBrowser, visit } from "../support/browser.mjs";
import { assertFocusShows, hasFocus, operate, tabTo } from "../support/keyboard.mjs";
import { HEDGEHOG, MACAW } from "../support/pets.mjs";
import { PASSWORD } from "../support/player.mjs";
import { newTown, STRAYS_UNDER_THE_TRAP } from "../support/town.mjs";
import { chatLines, named, offers } from "../support/town-steps.mjs";

/** Odette's last bird waits under the Trap. */
const A_STRAY = `
  UPDATE birds SET status = 'stray', origin = 'stray', bond = 0 WHERE id = 6;
  INSERT INTO strays (player_id, bird, leaves_on_day, frightened) VALUES (1, 6, 9, 0);
  ${STRAYS_UNDER_THE_TRAP}`;

const NAMES = named({ 1: "Bruno", 2: "Hetty", 3: "Pogo", 4: "Mabel", 5: "Tuft", 7: "Cosmo" });

test("the game is played with the keyboard alone", async (t) => {
  const town = await newTown(t, 2, `${NAMES} ${A_STRAY} UPDATE birds SET bond = 100 WHERE id = 5;`);
  const [odette, piet] = await town.connect();
  await odette.play("pet.adopt", { ...MACAW, coat: "scarlet", name: "Rio" });
  await odette.play("pet.adopt", { ...HEDGEHOG, coat: "brown", name: "Bo" });
  await piet.play("market.list", { bird: "7", price: 40 });
  const page = await openBrowser(t);
  const { keyboard } = page;
  const sheet = page.getByRole("main");
  const radio = (name) => page.getByRole("radio", { name });
  const press = (name, within = page) => operate(button(within, name));

  /** Waits for what a key led to, by when the focus must have a place again. */
  async function see(outcome) {
    await outcome.waitFor();
    await assertFocusShows(page);
  }

  async function turnTo(key, title) {
    await keyboard.press(key);
    await see(heading(page, title));
  }

  await t.test("logging in", async () => {
    await visit(page, town.daemon);
    await press("Log in");
    await page.getByLabel("Keeper's name").waitFor();
    await keyboard.type("Odette");
    await keyboard.press("Tab");
    await keyboard.type(`${PASSWORD}\n`);
    await see(heading(page, "Your loft"));
    assert.ok(await hasFocus(heading(page, "Your loft")));
  });

  await t.test("the Trap, and hand-feeding the catch", async () => {
    await press("The Trap");
    await press("Pull");
    await see(heading(page, "Caught!"));
    await page.keyboard.type("Muffin\n");
    await see(heading(page, "Muffin"));
    await turnTo("1", "Your loft");
    await press("Hand-feed");
    await see(button(page, "Fed for today"));
  });

  await t.test("flying and recalling", async () => {
    await operate(page.getByRole("navigation").getByRole("link", { name: "Outside" }));
    await see(heading(page, "Today's flock"));
    assert.ok(await hasFocus(heading(page, "Today's flock")));
    await press("Pick none");
    await operate(page.getByRole("checkbox", { name: "Pogo" }), "Space");
    await press("Release 1 bird");
    await see(button(page, "Call home"));
    await press("Call home");
    await see(button(page, "Release 1 bird"));
  });

  await t.test("the arrow keys go from tab to tab, and a pair is made", async () => {
    await turnTo("1", "Your loft");
    await operate(radio("Birds"), "ArrowRight");
    await see(button(page, "Pair two birds"));
    assert.ok(await hasFocus(radio("Nests")));
    await press("Pair two birds");
    await press("cock Bruno");
    await press("hen Hetty");
    await press("Pair them");
    await see(page.getByRole("img", { name: "Two eggs" }));
  });

  await t.test("a toss, from a site on the map", async () => {
    await turnTo("6", "Toss");
    await operate(radio("Allotments"), "ArrowRight");
    await operate(page.getByRole("checkbox", { name: "Mabel" }), "Space");
    await press(/^Toss 1 bird from (?!5 )/);
    await see(page.getByRole("timer").getByText("km to go"));
  });

  await t.test("buying a bird, and racing it", async () => {
    await turnTo("9", "Market");
    await operate(offers(page));
    await press("Buy for");
    await press("Pay 40");
    await see(button(page, "Rename"));
    await turnTo("7", "Races");
    await press(/^Basket/);
    await see(button(page, "Withdraw"));
  });

  await t.test("a dialog and a card give the focus back, and a bird is sold", async () => {
    const row = birdRows(page).filter({ hasText: "Tuft" });
    await turnTo("1", "Your loft");
    await operate(row);
    await press("Sell for");
    await see(page.getByRole("dialog"));
    await keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    assert.ok(await hasFocus(button(page, "Sell for")));
    await turnTo("Escape", "Your loft");
    assert.ok(await hasFocus(row));

    await operate(row);
    await press("Sell for");
    await press("Sell for", page.getByRole("dialog"));
    await see(heading(page, "Your loft"));
    assert.equal(await row.count(), 0);
  });

  await t.test("Escape closes More, and nothing else", async () => {
    await operate(birdRows(page).filter({ hasText: "Pogo" }));
    await press("More");
    await operate(page.getByRole("link", { name: "Journal" }), "Escape");
    await see(page.getByRole("button", { name: "More", expanded: false }));
    assert.ok(await hasFocus(button(page, "More")));
    assert.ok(await heading(page, "Pogo").isVisible());
  });

  await t.test("chat", async () => {
    await turnTo("0", "Town");
    await tabTo(page.getByLabel("Say something"));
    await keyboard.type("1 fine morning\n");
    await see(chatLines(page).getByText("1 fine morning"));
  });

  await t.test("each pet's play", async () => {
    await press("Pets");
    await operate(page.getByRole("link", { name: "Aviary" }));
    await see(heading(page, "Rio"));
    await operate(page.getByRole("slider", { name: "Swing" }), "ArrowRight");
    await see(sheet.getByText("from 36°"));
    await press("Push");
    await see(sheet.getByText("on the swing").first());
    await turnTo("5", "Bo");
    await press("Roll");
    await see(sheet.getByText("chasing the ball").first());
  });

  await t.test("the single keys can be turned off", async () => {
    await press("Account and settings");
    await operate(page.getByRole("dialog").getByRole("radio", { name: "Account" }), "ArrowLeft");
    await operate(radio("Single keys on"), "ArrowRight");
    await keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await keyboard.press("1");
    assert.equal(await page.evaluate(() => location.hash), "#/garden");
  });
});
