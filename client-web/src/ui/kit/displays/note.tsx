import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";

export type Tone = "plain" | "good" | "warn" | "bad";

interface NoteProps {
  Icon: LucideIcon;
  tone?: Tone;
  children: ComponentChildren;
}

/** A line or two of advice, news or warning, behind an icon. */
export function Note({ Icon, tone = "plain", children }: NoteProps) {
  return (
    <div class={`note tone-${tone}`}>
      <Icon aria-hidden />
      <div>{children}</div>
    </div>
  );
}
