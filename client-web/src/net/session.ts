// The first steps of a visit: fetch the catalog, and find out whether somebody is logged in.

import { signal } from "@preact/signals";
import { catalog } from "../state/game";
import { backoffMs } from "./backoff";
import { fetchCatalog, fetchIdentity } from "./http";
import { connect, leave } from "./socket";

export const startFailures = signal(0);

export async function resumeSession(): Promise<void> {
  try {
    const [identity, fetched] = await Promise.all([fetchIdentity(), fetchCatalog()]);
    catalog.value = fetched;
    startFailures.value = 0;
    if (identity.player) {
      connect();
    } else {
      leave();
    }
  } catch {
    setTimeout(resumeSession, backoffMs(startFailures.value++));
  }
}
