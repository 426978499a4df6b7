import { useLayoutEffect, useRef } from "preact/hooks";
import { preference } from "../../../state/preferences/storage";
import { keyName } from "./key-name";

/** Speech input and some screen readers type letters that are not meant as commands. */
export const singleKeys = preference<"on" | "off">("single-keys", (stored) =>
  stored === "off" ? "off" : "on",
);

function isPlainPress(event: KeyboardEvent): boolean {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  const typing = (event.target as Element).matches(
    "input[type=text], input[type=password], input[type=search], input[type=number], select",
  );
  return !modified && !typing && !event.repeat && !document.querySelector("dialog[open]");
}

/** In the order in which they came on the screen. Of those for one key, the latest takes it. */
const bindings = new Set<{ key: string; action: { current: () => void } }>();

addEventListener("keydown", (event) => {
  const pressed = isPlainPress(event) && keyName(event);
  const binding = [...bindings].filter(({ key }) => key === pressed).at(-1);
  if (binding) {
    event.preventDefault();
    binding.action.current();
  }
});

/** Runs the action at a press of the key, unless the player is typing or a dialog is open. */
export function useShortcut(key: string | undefined, run: () => void): void {
  const action = useRef(run);
  action.current = run;
  useLayoutEffect(() => {
    if (key === undefined || (key.length === 1 && singleKeys.value === "off")) {
      return;
    }
    const binding = { key: key.toLowerCase(), action };
    bindings.add(binding);
    return () => void bindings.delete(binding);
  }, [key, singleKeys.value]);
}
