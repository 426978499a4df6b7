// The first steps of a visit: find out whether somebody is logged in, and connect if so.

import { signal } from "@preact/signals";
import { backoffMs } from "./backoff";
import { fetchIdentity } from "./http";
import { connect, leave } from "./socket";

export const startFailures = signal(0);

export async function resumeSession(): Promise<void> {
  try {
    const identity = await fetchIdentity();
    if (identity.player) {
      connect();
    } else {
      leave();
    }
    startFailures.value = 0;
  } catch {
    setTimeout(resumeSession, backoffMs(startFailures.value++));
  }
}
