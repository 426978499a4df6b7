import { ChevronRight } from "lucide-preact";
import type { ComponentChildren } from "preact";

interface PlaceLinkProps {
  /** Left out where the whole row or card is the link. */
  href?: string;
  children: ComponentChildren;
}

/** The name of the place that a piece of advice leads to. */
export function PlaceLink({ href, children }: PlaceLinkProps) {
  const Tag = href ? "a" : "span";
  return (
    <Tag class="hint-place" href={href}>
      {children}
      <ChevronRight aria-hidden />
    </Tag>
  );
}
