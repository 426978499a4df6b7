import type { ComponentChildren } from "preact";

interface SectionProps {
  title: string;
  /** Shown at the end of the heading's line. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ title, aside, children }: SectionProps) {
  return (
    <section class="stack" aria-label={title}>
      <div class="section-head">
        <h3>{title}</h3>
        {aside}
      </div>
      {children}
    </section>
  );
}
