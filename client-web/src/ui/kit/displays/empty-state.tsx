import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";

interface EmptyStateProps {
  Icon: LucideIcon;
  title: string;
  children: ComponentChildren;
}

/** Stands in for a list that has nothing in it yet, and says how to change that. */
export function EmptyState({ Icon, title, children }: EmptyStateProps) {
  return (
    <div class="invitation">
      <Icon aria-hidden />
      <h3>{title}</h3>
      {children}
    </div>
  );
}
