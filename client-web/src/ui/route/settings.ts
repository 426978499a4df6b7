// The choices that an address carries after its "?". Each page keeps its own while it is closed.

import { keeperSignal } from "../../state/keeper";
import type { Settings } from "./address";
import { type Page, TURNED } from "./map";

export const settings = keeperSignal<Partial<Record<Page, Settings>>>({});

/** Any other change starts a long list at its first page. */
export function changeSettings(page: Page, changes: Settings): void {
  const all = settings.peek();
  settings.value = { ...all, [page]: { ...all[page], [TURNED]: undefined, ...changes } };
}

/**
 * One of them, to be read and set as a signal is. Anybody can type an address, so `read` gives the
 * value that a text stands for, or undefined if it stands for none.
 */
export function setting<Value extends string | number>(
  page: Page,
  name: string,
  usual: Value,
  read: (text: string) => Value | undefined,
): { value: Value } {
  return {
    get value() {
      const text = settings.value[page]?.[name];
      return (text ? read(text) : undefined) ?? usual;
    },
    set value(next) {
      changeSettings(page, { [name]: next === usual ? undefined : String(next) });
    },
  };
}

/** Reads a key of the table, which may be one of the catalog's and so is asked for late. */
export function keyIn<Key extends string>(table: () => Partial<Record<Key, unknown>>) {
  return (text: string) => (Object.keys(table()) as Key[]).find((key) => key === text);
}

export function wholeUpTo(most: number) {
  return (text: string) => (/^\d+$/.test(text) ? Math.min(Number(text), most) : undefined);
}
