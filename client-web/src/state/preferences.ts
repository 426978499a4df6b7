// The choices that this browser remembers. Where storage is forbidden, they last as long as the page.

import { type Signal, signal } from "@preact/signals";

export function recalled(name: string): string | null {
  try {
    return localStorage.getItem(`loftkeeper.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: string, text: string): void {
  try {
    localStorage.setItem(`loftkeeper.${name}`, text);
  } catch {
    // The signal still holds it.
  }
}

/** Only a change is stored, so that a default or a link's override does not outlive the visit. */
export function preference<Value>(name: string, initial: Value): Signal<Value> {
  const choice = signal(initial);
  let latest = initial;
  choice.subscribe((value) => {
    if (value !== latest) {
      latest = value;
      remember(name, String(value));
    }
  });
  return choice;
}
