// What a page that reloads for an upgrade leaves for the next one in its tab.

import type { Id } from "../protocol.gen";
import type { Intent } from "./requests";

const STORAGE_KEY = `loftkeeper.handover ${location.pathname}`;

/** One build writes this and the next reads it, so its members must keep their meaning. */
export interface Handover {
  clientId: string;
  keeper?: Id;
  nextId: number;
  commands: { id: number; body: Intent; writtenAt: number }[];
}

/** It is read only once, so that a duplicated tab never shares a client id. */
function take(): Handover | undefined {
  try {
    const text = sessionStorage.getItem(STORAGE_KEY);
    sessionStorage.removeItem(STORAGE_KEY);
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined; // The browser forbids storage.
  }
}

/** Undefined unless an upgrade loaded this page. */
export const receivedHandover = take();

/** False if the browser forbids storage. */
export function saveHandover(handover: Handover): boolean {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(handover));
    return true;
  } catch {
    return false;
  }
}
