// Tests wait for events. This limit only turns a wait that would never end into a failure.

import { setTimeout as sleep } from "node:timers/promises";

export const TIMEOUT_MS = Number(process.env.TIMEOUT_MS ?? 60_000);
const POLL_MS = 10;

export function withTimeout(what, promise) {
  const failure = new Error(`Gave up waiting for ${what}`);
  let timer;
  const deadline = new Promise((_, reject) => {
    timer = setTimeout(reject, TIMEOUT_MS, failure).unref();
  });
  return Promise.race([promise, deadline]).finally(() => clearTimeout(timer));
}

/** For what sends no event: asks until `probe` gives something truthy, and returns that. */
export async function eventually(what, probe) {
  const deadline = performance.now() + TIMEOUT_MS;
  while (performance.now() < deadline) {
    const found = await probe();
    if (found) {
      return found;
    }
    await sleep(POLL_MS);
  }
  throw new Error(`Gave up waiting for ${what}`);
}
