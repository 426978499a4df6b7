// An admin's login link, #/login/CODE. No request carries a fragment, so no log or preview sees it.

import { signal } from "@preact/signals";

/** The code of a link that has been opened, and is neither used nor declined. */
export const loginLinkCode = signal<string | undefined>(undefined);

function readLink(): void {
  const [, code] = /^#\/login\/([\w-]+)/i.exec(location.hash) ?? [];
  if (code) {
    loginLinkCode.value = code;
  }
}

/** Call it before the address is followed, which takes the code out of the bar and the history. */
export function followLoginLinks(): void {
  readLink();
  addEventListener("popstate", readLink);
}
