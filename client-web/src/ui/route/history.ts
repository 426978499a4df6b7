// The browser's history, in which Back and Forward always lead to another screen, and Back never
// into something that the player has closed. An entry cannot be taken out, so such ones are passed.

import { liesOver, parseAddress } from "./address";

interface Entry {
  /** Counts up along the history, and so tells Back from Forward. */
  step: number;
  /** Something was closed here, and the entries just before may still hold it. */
  closed?: boolean;
}

let current: Entry = { step: 0 };
let currentHash = "";

function storedEntry(): Entry | undefined {
  return typeof history.state?.step === "number" ? history.state : undefined;
}

/** The entry is new, and a link or the address bar made it. */
export function isByLink(): boolean {
  return !storedEntry();
}

export function pushEntry(hash: string): void {
  current = { step: current.step + 1 };
  currentHash = hash;
  history.pushState(current, "", hash);
}

export function rewriteEntry(hash: string): void {
  currentHash = hash;
  const stored = storedEntry();
  if (hash !== location.hash || !stored || stored.closed !== current.closed) {
    history.replaceState(current, "", hash);
  }
}

/** Call it before the entry is rewritten without what was closed. */
export function markClosed(): void {
  current = { ...current, closed: true };
}

function holdsWhatWasClosed(hash: string): boolean {
  const [there, here] = [parseAddress(hash), parseAddress(currentHash)];
  return String(there.query) === String(here.query) && liesOver(there.address, here.address);
}

/** Calls `arrive` now, and whenever the history comes to rest on another entry. */
export function followHistory(arrive: () => void): void {
  current = storedEntry() ?? current;
  arrive();
  addEventListener("popstate", () => {
    const { step, closed } = current;
    // A link to the open screen replaces its entry, and wipes what was stored there.
    const reached = storedEntry() ?? (location.hash === currentHash ? current : undefined);
    const direction = reached ? Math.sign(reached.step - step) : 0;
    const isClosed = closed && direction < 0 && holdsWhatWasClosed(location.hash);
    current = reached ?? { step: step + 1 };
    if (isClosed) {
      markClosed();
    }
    if (isClosed || (direction !== 0 && location.hash === currentHash)) {
      rewriteEntry(currentHash);
      history.go(direction);
    } else {
      arrive();
    }
  });
}
