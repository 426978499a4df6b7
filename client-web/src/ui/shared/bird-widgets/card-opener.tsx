import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Id } from "../../../protocol.gen";
import { openBird, page } from "../../route";

/** The row from which a card was last opened. */
let opened: { bird: Id; on: string } | undefined;

interface OpenerProps {
  bird: Id;
  /** A further class. */
  kind?: string;
  children: ComponentChildren;
}

/** A row that opens a bird's card, and takes the focus back when its list returns. */
export function CardOpener({ bird, kind = "", children }: OpenerProps) {
  const ref = useRef<HTMLButtonElement>(null);

  useLayoutEffect(() => {
    if (opened?.bird === bird && opened.on === page.peek()) {
      opened = undefined;
      ref.current?.focus();
    }
  }, [bird]);

  function open(): void {
    opened = { bird, on: page.peek() };
    openBird(bird);
  }

  return (
    <button ref={ref} type="button" class={`row ${kind}`} onClick={open}>
      {children}
    </button>
  );
}
