import { signal } from "@preact/signals";

/** False while the tab is hidden. Work that only the eye or the ear would notice waits for it. */
export const isVisible = signal(!document.hidden);

document.addEventListener("visibilitychange", () => {
  isVisible.value = !document.hidden;
});
