// Finds what would stand in the way of a player with a screen reader, a thumb or a need for calm.

import axe from "axe-core";

export const DESKTOP = { width: 1280, height: 760 };
export const PHONE = { width: 390, height: 844 };

const FRAMES_TO_SETTLE = 30;

/** Runs in the page: axe-core's findings, by its default rules and WCAG 2.2's size of targets. */
async function askAxe() {
  const { violations } = await window.axe.run({
    resultTypes: ["violations"],
    rules: { "target-size": { enabled: true } },
  });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id}: ${target} (${failureSummary})`),
  );
}

/** Runs in the page: what axe-core has no rule for. */
function measureLayout() {
  const LEAST_TARGET = 24;
  const LEAST_FOR_A_FINGER = 44;
  // Links within text, and tags that only explain themselves, need not be so large.
  const PRIMARY =
    "button:not(.tag, .hint-place), input, select, summary, nav a, .row, .button, .hint-goal";
  const LEAST_PILL_ROOM = 10;
  const LEAST_FIELD_TEXT = 16;
  // A table and a family tree are two-dimensional by nature.
  const WIDE = ".comparison .sheet-body, .forebears";
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const tell = (fault) => (element) => `${fault}: ${element.outerHTML.slice(0, 120)}`;
  const box = (element) => element.getBoundingClientRect();

  function isSmall(control) {
    const sides = [control, control.closest("label") ?? control]
      .map(box)
      .map(({ width, height }) => Math.min(width, height));
    const isForFinger = matchMedia("(pointer: coarse)").matches && control.matches(PRIMARY);
    const isInSentence = getComputedStyle(control).display === "inline";
    return (
      !isInSentence &&
      Math.round(Math.max(...sides)) < (isForFinger ? LEAST_FOR_A_FINGER : LEAST_TARGET)
    );
  }

  function scrollsSideways(element) {
    const scrolls = getComputedStyle(element).overflowX === "auto";
    return scrolls && !element.matches(WIDE) && element.scrollWidth > element.clientWidth + 1;
  }

  function isCutOff(control) {
    const panel = control.closest(".sheet, .dialog");
    return panel && !control.closest(WIDE) && box(control).right > box(panel).right;
  }

  function isTruncated(text) {
    return text.clientWidth > 1 && text.scrollWidth > text.clientWidth;
  }

  function fillsItsPill(link) {
    const words = document.createRange();
    words.selectNodeContents(link);
    return box(link).width - box(words).width < LEAST_PILL_ROOM;
  }

  function overlap(one, other) {
    const [a, b] = [box(one), box(other)];
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    return across > 1 && down > 1;
  }

  const controls = shown("a, button, input, select, summary");
  // On a phone the notices have no box of their own, and each stands by itself.
  const notices = shown(".notices").length > 0 ? ".notices" : ".notices > :not(.toasts, :empty)";
  const floating = shown(`.status-bar > div, ${notices}, .same-flock, .sheet, .navigation`);
  const collides = (one) => floating.some((other) => other !== one && overlap(one, other));
  const isOutside = (element) => box(element).left < -1 || box(element).right > innerWidth + 1;
  const zoomsIn = (field) => Number.parseFloat(getComputedStyle(field).fontSize) < LEAST_FIELD_TEXT;
  const fields = shown("select, input:not([type=radio], [type=checkbox], [type=range])");
  const isTouch = matchMedia("(hover: none)").matches;
  const moving = document.getAnimations().filter(({ playState }) => playState === "running");

  return [
    ...controls.filter(isSmall).map(tell("small target")),
    ...controls.filter(isCutOff).map(tell("cut off")),
    ...shown(".stray-notice .row-text > *").filter(isTruncated).map(tell("truncated")),
    ...shown("nav a[aria-current]:not(:has(span))")
      .filter(fillsItsPill)
      .map(tell("fills its pill")),
    ...shown("#panels *").filter(scrollsSideways).map(tell("scrolls sideways")),
    ...floating.filter(isOutside).map(tell("leaves the window")),
    ...floating.filter(collides).map(tell("overlaps")),
    ...fields.filter((field) => isTouch && zoomsIn(field)).map(tell("a phone zooms in")),
    ...moving.map(({ effect }) => effect.target).map(tell("moves")),
    ...shown("animate, animateMotion, animateTransform").map(tell("moves")),
  ];
}

export async function resize(page, size) {
  if (page.viewportSize().width !== size.width) {
    await page.setViewportSize(size);
    await page.waitForFunction((width) => innerWidth === width, size.width);
  }
}

/** A chart or the bar takes a few frames to fit itself, so only what outlasts those counts. */
export async function layoutBarriers(page) {
  let found = await page.evaluate(measureLayout);
  for (let frame = 0; found.length > 0 && frame < FRAMES_TO_SETTLE; frame++) {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    found = await page.evaluate(measureLayout);
  }
  return found;
}

/** Each barrier on the page as it stands, in words. The page must prefer reduced motion. */
export async function barriers(page) {
  // The Content-Security-Policy refuses a script tag, but does not bind the debugger.
  if (await page.evaluate(() => !window.axe)) {
    await page.evaluate(axe.source);
  }
  return [...(await layoutBarriers(page)), ...(await page.evaluate(askAxe))];
}
