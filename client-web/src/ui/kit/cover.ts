import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { covered } from "../../state/view";

/** A panel at the side that is folded down to its title hides too little to matter. */
const LEAST_HEIGHT = 100;

function coverOf(panel: HTMLElement): { right: number; bottom: number } {
  const spansTheWindow = panel.offsetLeft < innerWidth / 3;
  if (spansTheWindow) {
    return { right: 0, bottom: innerHeight - panel.offsetTop };
  }
  const right = panel.offsetHeight < LEAST_HEIGHT ? 0 : innerWidth - panel.offsetLeft;
  return { right, bottom: 0 };
}

/** Tells the camera how much of the window the panel hides, for as long as it is shown. */
export function useCover(ref: RefObject<HTMLElement>): void {
  useLayoutEffect(() => {
    const panel = ref.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      covered.value = coverOf(panel);
    });
    observer.observe(panel);
    observer.observe(document.body);
    return () => observer.disconnect();
  }, [ref]);
}
