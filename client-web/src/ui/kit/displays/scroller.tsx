import type { ComponentChildren } from "preact";

/** A part that may scroll. It is a stop for the Tab key, since it may hold no control. */
export function Scroller(props: { class: string; children: ComponentChildren }) {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll only what has the focus.
  return <div {...props} tabIndex={0} />;
}
