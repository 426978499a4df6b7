// A town's keepers in browsers, and the steps that the tests of the shared world have in common.

import { button, hasHeard, heading, openBrowser, submitCredentials, visit } from "./browser.mjs";
import { PASSWORD } from "./player.mjs";
import { eventually } from "./timeouts.mjs";

export async function logInAs(t, { daemon }, name, options) {
  const page = await openBrowser(t, options);
  await visit(page, daemon);
  await button(page, "Log in").click();
  await submitCredentials(page, "Log in", name, PASSWORD);
  await heading(page, "Your loft").waitFor();
  return page;
}

export function choose(page, segment) {
  return page.getByRole("radio", { name: segment }).click();
}

export function offers(page) {
  return page.getByRole("list", { name: "Offers" }).getByRole("button");
}

export function chatLines(page) {
  return page.getByRole("list", { name: "Chat" }).getByRole("listitem");
}

export async function say(page, text) {
  await page.getByLabel("Say something").fill(text);
  await button(page, "Send").click();
  await chatLines(page).filter({ hasText: text }).waitFor();
}

export function hears(page, pattern) {
  return eventually(`the news ${pattern}`, () => hasHeard(page, pattern));
}

/** SQL that names birds, given by id. */
export function named(names) {
  return Object.entries(names)
    .map(([id, name]) => `UPDATE birds SET name = '${name}' WHERE id = ${id};`)
    .join("");
}
