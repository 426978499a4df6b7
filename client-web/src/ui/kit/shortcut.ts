import { useLayoutEffect } from "preact/hooks";
import { preference } from "../../state/preferences";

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

/** Runs the action at a press of the key, unless the player is typing or a dialog is open. */
export function useShortcut(key: string | undefined, action: () => void): void {
  useLayoutEffect(() => {
    if (key === undefined || (key.length === 1 && singleKeys.value === "off")) {
      return;
    }
    const listener = (event: KeyboardEvent) => {
      if (isPlainPress(event) && event.key.toLowerCase() === key.toLowerCase()) {
        event.preventDefault();
        action();
      }
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [key, action, singleKeys.value]);
}
