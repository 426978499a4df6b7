import { useLayoutEffect, useRef } from "preact/hooks";
import type { Id } from "../../protocol.gen";
import { openBird, page } from "../route";

/** The row from which a card was last opened. */
let opened: { bird: Id; on: string } | undefined;

/** The props of a row that opens a bird's card, and takes the focus back when its list returns. */
export function useCardOpener(bird: Id) {
  const ref = useRef<HTMLButtonElement>(null);

  useLayoutEffect(() => {
    if (opened?.bird === bird && opened.on === page.peek()) {
      opened = undefined;
      ref.current?.focus();
    }
  }, [bird]);

  function onClick(): void {
    opened = { bird, on: page.peek() };
    openBird(bird);
  }

  return { ref, onClick };
}
