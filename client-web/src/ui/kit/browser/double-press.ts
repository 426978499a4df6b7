// The second half of a double press would land on what the first brought: the next and dearer
// offer, the button that undoes it, or a dialog's "Sell". So it is caught, for every control at once.
// A press is guarded if it sends an action, is on a primary or dangerous button, or brings another
// button under the pointer or a dialog under the keys. Turning pages stays as quick as the hand.

import { actionsTaken } from "../../../net/outbox";

const DOUBLE_PRESS_MS = 500;

/** These repeat by design. */
const MOVING_KEY = /^(Arrow|Page|Tab$)/;

let latest: { press: KeyboardEvent | MouseEvent; at: number } | undefined;
let guardedKey: { code: string; at: number } | undefined;

function isRecent({ at }: { at: number }): boolean {
  return performance.now() - at < DOUBLE_PRESS_MS;
}

/** A phone's browser may not tell a second tap from a first, so a small pane lies over the spot. */
function coverSpot({ clientX, clientY }: MouseEvent): void {
  const pane = document.createElement("div");
  pane.className = "second-click";
  pane.style.translate = `${clientX}px ${clientY}px`;
  // The focus stays where it is.
  pane.onmousedown = (event) => event.preventDefault();
  document.body.append(pane);
  setTimeout(() => pane.remove(), DOUBLE_PRESS_MS);
}

/** Keeps the key that has just been pressed, if any has, from acting again at once. */
export function guardKey(): void {
  if (latest?.press instanceof KeyboardEvent && isRecent(latest)) {
    guardedKey = { code: latest.press.code, at: latest.at };
  }
}

function guardPress(): void {
  guardKey();
  if (latest?.press instanceof MouseEvent && isRecent(latest)) {
    coverSpot(latest.press);
    latest = undefined;
  }
}

function noteKey(press: KeyboardEvent): void {
  // A key that is held down is one press, however long it lasts.
  if (guardedKey?.code === press.code && (press.repeat || isRecent(guardedKey))) {
    press.preventDefault();
    press.stopImmediatePropagation();
    return;
  }
  guardedKey = undefined;
  latest = MOVING_KEY.test(press.key) ? undefined : { press, at: performance.now() };
}

function notePointer(press: MouseEvent): void {
  guardedKey = undefined;
  latest = { press, at: performance.now() };
}

function noteClick(press: MouseEvent): void {
  const pressed = (press.target as Element).closest(".button");
  const isByPointer = press.detail > 0;
  if (isByPointer) {
    notePointer(press);
    requestAnimationFrame(() => {
      const beneath = document.elementFromPoint(press.clientX, press.clientY)?.closest(".button");
      if (beneath && beneath !== pressed && latest?.press === press) {
        guardPress();
      }
    });
  }
  if (pressed?.matches(".primary, .danger")) {
    guardPress();
  }
}

/** What types a letter is no press. */
function noteInput(event: Event): void {
  if (event instanceof InputEvent) {
    latest = guardedKey = undefined;
  }
}

export function guardDoublePresses(): void {
  const first = { capture: true };
  addEventListener("keydown", noteKey, first);
  addEventListener("pointerup", notePointer, first); // The scene acts on this, ahead of the click.
  addEventListener("click", noteClick, first);
  addEventListener("input", noteInput, first);
  // At the Trap the same move is often right twice running, and it waits for its answer anyway.
  actionsTaken.listen(({ type }) => type !== "trap.play" && guardPress());
}
