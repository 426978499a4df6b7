// The console's addresses: #/admin/PAGE/MORE?SETTING=VALUE. Links, Back and reload follow them.

import { computed, signal } from "@preact/signals";
import { CONSOLE_ADDRESS } from "../../ui/route/console";

type Settings = Record<string, string | undefined>;

const hash = signal(location.hash);

/** The words after "admin", such as ["players", "12"]. */
export const path = computed(() => {
  const [words = ""] = hash.value.toLowerCase().split("?");
  return words.split("/").slice(2).filter(Boolean);
});

const query = computed(() => new URLSearchParams(hash.value.replace(/^[^?]*/, "")));

export function setting(name: string): string | undefined {
  return query.value.get(name) || undefined;
}

/** Anybody can type an address, so a value that is not among the keys counts as none. */
export function settingIn<Key extends string>(
  name: string,
  table: Partial<Record<Key, unknown>>,
): Key | undefined {
  return (Object.keys(table) as Key[]).find((key) => key === setting(name));
}

/** Such as addressOf("players", { name: "Piet" }). */
export function addressOf(words: string, settings: Settings = {}): string {
  const given = Object.entries(settings).filter(([, value]) => value) as [string, string][];
  const parts = [`${CONSOLE_ADDRESS}/${words}`, String(new URLSearchParams(given))];
  return parts.filter(Boolean).join("?");
}

/** The open page's address, with these settings changed. Its lists start again from the top. */
export function addressWith(changes: Settings): string {
  const settings = { ...Object.fromEntries(query.value), turned: undefined, ...changes };
  return addressOf(path.value.join("/"), settings);
}

/** Takes a step that Back undoes. */
export function go(address: string): void {
  history.pushState(null, "", address);
  hash.value = location.hash;
}

/** Changes the address without a step, as for each letter that is typed. */
export function replaceAddress(address: string): void {
  history.replaceState(null, "", address);
  hash.value = location.hash;
}

export function followAddress(): void {
  hash.value = location.hash;
  addEventListener("popstate", () => {
    hash.value = location.hash;
  });
}
