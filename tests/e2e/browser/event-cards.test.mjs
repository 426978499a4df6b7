import assert from "node:assert/strict";
import { test } from "node:test";
import { goTo } from "../support/browser.mjs";
import { newTown, RACE, statsBecome } from "../support/town.mjs";
import { choose, logInAs, named } from "../support/town-steps.mjs";

/** Reads a moment's card and dismisses it in one step, since it also leaves by itself. */
async function skip(page, title) {
  const seen = await page.getByRole("complementary", { name: title }).evaluate(async (card) => {
    const moving = card.getAnimations({ subtree: true }).length;
    card.querySelector("button").click();
    await new Promise(requestAnimationFrame);
    return { words: card.textContent, moving, stayed: card.isConnected };
  });
  assert.equal(seen.moving, 0, "it is still under reduced motion");
  assert.equal(seen.stayed, false);
  return seen.words;
}

test("moments", async (t) => {
  const champion = `${statsBecome(1, 100)} UPDATE birds SET show_quality = 100, type = 100 WHERE id = 2;`;
  const town = await newTown(t, 2, champion + named({ 1: "Bruno", 2: "Hetty", 3: "Pogo" }));
  const [odette] = await town.connect();
  await odette.play("contest.enter", { contest: "club", bird: "1" });
  await odette.play("contest.enter", { contest: "show", bird: "2" });
  await odette.play("market.list", { bird: "3", price: 50 });
  await town.skipTo(RACE.ends);
  const piet = await town.players[1].connect();
  const page = await logInAs(t, town, "Odette");
  const marks = page.getByRole("listitem").filter({ has: page.getByText("New", { exact: true }) });

  await t.test("what was won in the keeper's absence is celebrated in the mail", async () => {
    await goTo(page, "Town");
    await choose(page, "Mail (2)");
    assert.match(await skip(page, "Your first win!"), /Bruno won the Club race\.40\sG/);
    assert.match(await skip(page, "Your first rosette!"), /Hetty was placed/);
  });

  await t.test("a sale is celebrated as it happens", async () => {
    await piet.play("market.buy", { bird: "3", price: 50 });
    assert.match(await skip(page, "Sold!"), /Pogo has a new home with .Piet.\.45\sG/);
  });

  await t.test("the marks stay on the new letters as another comes, until next time", async () => {
    await page.getByRole("main").getByText("was bought by").waitFor();
    assert.equal(await marks.count(), 3);
    await choose(page, "Chat");
    await choose(page, "Mail");
    await page.getByRole("main").getByText("was bought by").waitFor();
    assert.equal(await marks.count(), 0);
  });

  await t.test("the chat counts a family of emoji as one character", async () => {
    await choose(page, "Chat");
    // A family takes 18 bytes, so 56 of them fill the 1,024 that a line may have.
    await page.getByLabel("Say something").fill("👨‍👩‍👧".repeat(55));
    await page.getByText("55/56").waitFor();
  });
});
