import { signal } from "@preact/signals";

/** The open part of the Town. */
export const corner = signal<"chat" | "keepers" | "mail">("chat");
