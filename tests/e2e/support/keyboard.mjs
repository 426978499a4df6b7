// Plays with the keyboard alone, and checks at each key that the focus can be seen.

import assert from "node:assert/strict";

const MOST_STOPS = 150;

/** Runs in the page: what is wrong with the focus, if anything. */
function focusFault() {
  const holder = document.activeElement;
  if (holder === document.body) {
    return "the focus is on the body";
  }
  const { outlineStyle, textDecorationLine } = getComputedStyle(holder);
  const { bottom, top } = holder.getBoundingClientRect();
  const isMarked = outlineStyle !== "none" || textDecorationLine === "underline";
  const isSeen = isMarked && holder.checkVisibility() && bottom > 0 && top < innerHeight;
  return isSeen ? undefined : `the focus is unseen on ${holder.outerHTML.slice(0, 120)}`;
}

export async function assertFocusShows(page) {
  assert.equal(await page.evaluate(focusFault), undefined);
}

export function hasFocus(locator) {
  return locator.evaluate((element) => element === document.activeElement);
}

/** Runs in the page: the key that brings the focus nearer, unless it is there. */
function keyTowards(control) {
  const position = document.activeElement.compareDocumentPosition(control);
  return position !== 0 && (position & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab");
}

export async function tabTo(control) {
  const page = control.page();
  await control.waitFor();
  const element = await control.elementHandle();
  for (let stop = 0; stop < MOST_STOPS; stop++) {
    const [key] = await Promise.all([element.evaluate(keyTowards), assertFocusShows(page)]);
    if (!key) {
      return;
    }
    await page.keyboard.press(key);
  }
  assert.fail(`Tab does not reach ${control}`);
}

export async function operate(control, key = "Enter") {
  await tabTo(control);
  await control.page().keyboard.press(key);
}
