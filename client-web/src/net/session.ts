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
      // For the welcome. A connection fetches the catalog when it meets a new edition.
      catalog.value = await fetchCatalog();
      leave();
    }
    startFailures.value = 0;
  } catch {
    setTimeout(resumeSession, backoffMs(startFailures.value++));
  }
}
