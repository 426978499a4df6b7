// Two tabs of one browser, whose login changes under them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, hasHeard, heading, setUp, submitCredentials, visit } from "../support/browser.mjs";
import { newPlayer, PASSWORD } from "../support/player.mjs";
import { eventually } from "../support/timeouts.mjs";

test("an action applies to the loft on the screen", async (t) => {
  const { daemon, page: first } = await setUp(t);
  const second = await first.context().newPage();
  const inBoth = (act) => Promise.all([first, second].map(act));
  const names = () => daemon.sql("SELECT name FROM admin_players").map(({ name }) => name);
  await newPlayer(daemon, "Piet");
  await inBoth((page) => visit(page, daemon));

  await t.test("Play now in both at once starts one loft", async () => {
    const doors = await inBoth((page) => button(page, "Play now").elementHandle());
    await Promise.all(doors.map((door) => door.evaluate((element) => element.click())));
    await inBoth((page) => heading(page, "Your loft").waitFor());
    assert.deepEqual(names(), ["Piet", "Guest-2"]);
  });

  await t.test("a deletion is confirmed in both", async () => {
    await button(first, "Account").click();
    await first.getByText("Your data").click();
    await button(first, "Delete my account").click();
    await button(first, "Delete it for good").click();
    await inBoth((page) => page.getByText("Your account has been deleted").waitFor());
  });

  await t.test("logging in over a guest asks first, and the other tab follows", async () => {
    await button(second, "Log in").click();
    await button(first, "Play now").click();
    await heading(first, "Your loft").waitFor();
    await button(second, "Reveal").click();
    assert.equal(await second.getByLabel("Password").getAttribute("type"), "text");
    await submitCredentials(second, "Log in", "Piet", PASSWORD);
    await second.getByRole("dialog").getByText("Guest-3").waitFor();
    await button(second, "Log in and lose it").click();
    await eventually("the notice", () => hasHeard(first, /now logged in as .Piet/));
  });

  await t.test("a tab that has missed a change of login deletes nothing", async () => {
    await second.close();
    await button(first, "Account").click();
    await first.getByText("Your data").click();
    await button(first, "Delete my account").click();
    await first.getByLabel("Your password").fill(PASSWORD);
    await first.request.post(`${daemon.url}/api/signup`, {
      data: { name: "Rosa", password: PASSWORD },
    });
    await button(first, "Delete it for good").click();
    await eventually("the refusal", () => hasHeard(first, /as .Rosa.*was not done/));
    assert.deepEqual(names(), ["Piet", "Guest-3", "Rosa"]);
  });
});
