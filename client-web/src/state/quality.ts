// How finely the scene is drawn. The choice is remembered; `?quality=low` in the URL overrides it.

import { signal } from "@preact/signals";

const CHOICES = ["auto", "low", "medium", "high"] as const;
const STORAGE_KEY = "loftkeeper.quality";

type QualityChoice = (typeof CHOICES)[number];

function remembered(): string | null {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    return null; // The browser forbids storage.
  }
}

function remember(choice: QualityChoice): void {
  try {
    localStorage.setItem(STORAGE_KEY, choice);
  } catch {
    // The choice then lasts as long as the page.
  }
}

const asked = new URLSearchParams(location.search).get("quality") ?? remembered();
const initial = CHOICES.find((choice) => choice === asked) ?? "auto";

export const qualityChoice = signal<QualityChoice>(initial);

// Only a change is stored, so that a link's override does not outlive the visit.
let latest = initial;
qualityChoice.subscribe((choice) => {
  if (choice !== latest) {
    latest = choice;
    remember(choice);
  }
});
