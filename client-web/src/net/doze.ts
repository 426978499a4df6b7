// A page that nobody touches disconnects, so that its loft counts as left, and wakes at a touch.

import { connect, connectionStatus, doze } from "./socket";

const IDLE_LIMIT_MS = 15 * 60_000;

let idleTimer: number | undefined;

function dozeIfPlaying(): void {
  if (connectionStatus.value === "live" || connectionStatus.value === "cut_off") {
    doze();
  }
}

/** It repeats, since a page that follows another tab's login connects without a touch. */
function restartIdleTimer(): void {
  clearInterval(idleTimer);
  idleTimer = setInterval(dozeIfPlaying, IDLE_LIMIT_MS);
}

function wake(): void {
  restartIdleTimer();
  if (connectionStatus.value === "dozing") {
    connect();
  }
}

export function dozeWhenIdle(): void {
  for (const type of ["click", "keydown"]) {
    addEventListener(type, wake, { capture: true });
  }
  for (const type of ["pointermove", "wheel"]) {
    addEventListener(type, restartIdleTimer, { capture: true, passive: true });
  }
  restartIdleTimer();
}
