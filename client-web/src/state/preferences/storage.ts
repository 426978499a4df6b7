// The choices that this browser remembers. Where storage is forbidden, they last as long as the page.

import { type Signal, signal } from "@preact/signals";

function recall(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "");
  } catch {
    return undefined; // Storage is forbidden, or holds no JSON.
  }
}

function store(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The signal still holds it.
  }
}

/**
 * A choice that every tab shares. Storage may hold anything or nothing, and `read` makes a value of
 * it. Only a change is stored, so that a default or a link's override does not outlive the visit.
 */
export function preference<Value>(name: string, read: (stored: unknown) => Value): Signal<Value> {
  const key = `loftkeeper.${name}`;
  let known = read(recall(key));
  const choice = signal(known);

  choice.subscribe((value) => {
    if (value !== known) {
      known = value;
      store(key, value);
    }
  });
  addEventListener("storage", (event) => {
    if (event.key === key) {
      known = read(recall(key));
      choice.value = known;
    }
  });
  return choice;
}
