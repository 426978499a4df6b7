// The results that came by mail during an absence, which the homecoming shows with the rest.

import type { JournalPage } from "../../../protocol.gen";

/** A moderator's letter is left for the mailbox, and so is any mail past the first page. */
export function mailedResults(unread: number, mail?: JournalPage): JournalPage["entries"] {
  const entries = mail?.entries.slice(0, unread) ?? [];
  return entries.filter(({ event }) => event.kind !== "letter");
}
