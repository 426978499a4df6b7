import assert from "node:assert/strict";
import { test } from "node:test";
import { admin } from "../support/admin.mjs";
import {
  birdRows,
  button,
  goTo,
  heading,
  modelsAskedFor,
  openBrowser,
  saveRecoveryCode,
  submitCredentials,
} from "../support/browser.mjs";
import { eventually } from "../support/timeouts.mjs";
import { lostFor, newTown, sighted } from "../support/town.mjs";
import { chatLines, choose, hears, logInAs, named, say } from "../support/town-steps.mjs";

const MARKUP = "<img src=x onerror=alert(1)> שלום";

test("chat stays text, outlasts a restart, and a keeper can be reported and blocked", async (t) => {
  const town = await newTown(t, 2);
  const page = await logInAs(t, town, "Odette");
  await goTo(page, "Town");
  await say(page, "Evening, all");
  await town.skipTo(0);
  await say(page, "Still here");
  const piet = await town.players[1].connect();
  await piet.play("chat.say", { text: MARKUP });
  await page.getByText(MARKUP).waitFor();
  assert.equal(await chatLines(page).count(), 3);
  assert.equal(await chatLines(page).locator("img").count(), 0);

  await button(page, "Block or report Piet").click();
  await button(page.getByRole("dialog"), "Block").click();
  await page.getByText("You can still report this line").waitFor();
  await button(page.getByRole("dialog"), "Report").click();
  await hears(page, /moderators will see/);
  await chatLines(page).filter({ hasText: MARKUP }).waitFor({ state: "detached" });

  await choose(page, "Keepers");
  await button(page.getByRole("region", { name: "Blocked" }), "Unblock Piet").click();
  await page.getByLabel("Find a keeper by name").fill("piet");
  await page.keyboard.press("Enter");
  await button(page.getByRole("region", { name: "Found" }), "Follow Piet").click();
  await page.getByRole("region", { name: "You follow" }).getByRole("link").click();
  await heading(page, "Piet").waitFor();
  await page.getByText("At the loft now").waitFor();
  piet.close();
  await page.getByText("The loft is as it was left").waitFor();
  await page.goBack();
  await page.getByRole("region", { name: "Here lately" }).getByRole("link").click();
  await heading(page, "Piet").waitFor();
  admin(town.daemon, "delete", "Piet");
  await page.getByText("the loft is gone").waitFor();
});

test("a link to a loft outlasts the welcome, and a guest who claims the loft can speak", async (t) => {
  const town = await newTown(t, 1);
  const page = await openBrowser(t);
  await page.goto(`${town.daemon.url}/#/visit/1`);
  await page.getByText("You are invited").waitFor();
  await button(page, "Play now").click();
  await heading(page, "Odette").waitFor();
  const [odette] = await town.connect();
  await odette.play("flock.release", { birds: ["1"] });
  await page.locator(".flat .flyer").waitFor();

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy link").click();
  await hears(page, /link is copied/);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());

  await page.goto(`${town.daemon.url}/#/visit/999`);
  await page.getByText("There is no such keeper").waitFor();

  await goTo(page, "Town");
  await button(page, "Claim your loft").click();
  await submitCredentials(page, "Claim this loft", "Newcomer");
  await saveRecoveryCode(page);
  await say(page, "Hello at last");
});

test("a ringed stray is sent home, and its keeper finds that in the mail", async (t) => {
  const staged = lostFor(7, 30) + sighted(6, 7) + named({ 6: "Bartleby", 7: "Bartleby" });
  const town = await newTown(t, 2, staged);
  const odette = await logInAs(t, town, "Odette");
  await button(odette, /Another keeper's lost bird/).click();
  await odette.getByText("It was lost by Piet").waitFor();
  await button(odette, /Send home: 25/).click();
  await heading(odette, "Homeward bound").waitFor();

  const piet = await logInAs(t, town, "Piet");
  const badge = piet.getByRole("img", { name: "1 unread letter" }).first();
  await badge.waitFor();
  await goTo(piet, "Town");
  await choose(piet, "Mail (1)");
  const letter = piet.getByText("Your lost Bartleby was found and sent home by Odette!");
  await letter.getByText("New").waitFor();
  await badge.waitFor({ state: "detached" });
});

test("a ringed stray in the Trap can be kept", async (t) => {
  const staged = lostFor(7, 30) + sighted(6, 7, { caught: true }) + named({ 7: "Bartleby" });
  const town = await newTown(t, 2, staged);
  const page = await logInAs(t, town, "Odette");
  await button(page, /Keep it, or send it home/).click();
  await button(page, "Keep it").click();
  await heading(page, "Caught!").waitFor();
  await goTo(page, "Loft");
  await birdRows(page).filter({ hasText: "Bartleby" }).waitFor();
  assert.deepEqual(town.ownersOf(7), ["Odette"]);
});

test("the rooftop shows the loft that is visited, live", async (t) => {
  const town = await newTown(t, 2);
  const page = await logInAs(t, town, "Odette", { scene: true });
  const models = modelsAskedFor(page);
  await page.goto(`${town.daemon.url}/?quality=low#/visit/2`);
  await page.getByText("Visiting Piet").waitFor();

  const piet = await town.players[1].connect();
  await piet.play("shop.buy", { item: "decoration", decoration: "bunting" });
  await eventually("Piet's bunting to be fetched", () => models.includes("decorations"));
});
