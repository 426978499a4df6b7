// The first steps of a visit: find out whether somebody is logged in, and connect if so.

import { signal } from "@preact/signals";
import { catalog } from "../state/game";
import { backoffMs } from "./backoff";
import { fetchCatalog, fetchIdentity } from "./http";
import { connect, leave } from "./socket";

export const startFailures = signal(0);

export async function resumeSession(): Promise<void> {
  try {
    const identity = await fetchIdentity();
    if (identity.player) {
      connect();
    } else {
      // Each connection fetches the catalog for itself. This one is for the welcome.
      catalog.value = await fetchCatalog();
      leave();
    }
    startFailures.value = 0;
  } catch {
    setTimeout(resumeSession, backoffMs(startFailures.value++));
  }
}
