import { useSignal } from "@preact/signals";
import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useShortcut } from "../browser/shortcut";

interface ButtonProps {
  /** Without it, the button submits its form. Presses are ignored until its promise settles. */
  onPress?: () => unknown;
  Icon?: LucideIcon;
  look?: "plain" | "primary" | "danger" | "quiet";
  /** The name for screen readers, where the visible text does not say it all. */
  label?: string;
  shortcut?: string;
  /** A blocked button can still be focused. Say nearby why it is blocked. */
  blocked?: boolean;
  /** For a button that switches something: whether it is on. */
  lit?: boolean;
  /** Marked as the one to press next. */
  pointed?: boolean;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps) {
  const { onPress, Icon, look = "plain", label, shortcut, blocked, lit, pointed, children } = props;
  const busy = useSignal(false);

  async function press(): Promise<void> {
    if (blocked || busy.value) {
      return;
    }
    busy.value = true;
    try {
      await onPress?.();
    } finally {
      busy.value = false;
    }
  }

  useShortcut(shortcut, press);
  return (
    <button
      type={onPress ? "button" : "submit"}
      class={`button ${look} ${children ? "" : "icon-only"}`}
      aria-label={label}
      title={children ? undefined : label}
      aria-keyshortcuts={shortcut}
      aria-disabled={blocked}
      aria-pressed={lit}
      aria-busy={busy.value}
      data-pointed={pointed || undefined}
      onClick={press}
    >
      {Icon && <Icon aria-hidden />}
      {children && <span>{children}</span>}
      {shortcut && children && <kbd aria-hidden>{shortcut === "Escape" ? "Esc" : shortcut}</kbd>}
    </button>
  );
}
