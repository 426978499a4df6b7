import type { ComponentChildren, ComponentProps } from "preact";
import { Face } from "../../shared/orders/face";

interface LetterProps extends ComponentProps<typeof Face> {
  /** It is a buyer's thanks. */
  glad?: boolean;
  children: ComponentChildren;
}

/** Somebody's own words, beside their face. */
export function Letter({ glad, children, ...face }: LetterProps) {
  return (
    <div class={`letter ${glad ? "tone-good" : ""}`}>
      <Face {...face} />
      <blockquote>{children}</blockquote>
    </div>
  );
}
