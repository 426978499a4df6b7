// Whether the account's dialog is open. The status bar shows it, and a tip can lead to it.

import { keeperSignal } from "./keeper";

export const accountOpen = keeperSignal(false);

export function openAccount(): void {
  accountOpen.value = true;
}

export function closeAccount(): void {
  accountOpen.value = false;
}
