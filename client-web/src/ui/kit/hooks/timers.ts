import { useEffect, useReducer } from "preact/hooks";
import { isVisible } from "../../../state/visibility";

const CLOCK_REDRAW_MS = 250;

/** A count, and the way to raise it, which draws the component again. */
export function useCount(): [number, () => void] {
  return useReducer<number, void>((before) => before + 1, 0);
}

/** A count that rises at each period, and at each call of the function. It rests in a hidden tab. */
export function useRefreshCount(periodMs: number): [number, () => void] {
  const [count, refresh] = useCount();
  const isSeen = isVisible.value;
  useEffect(() => {
    if (!isSeen) {
      return;
    }
    const timer = setInterval(refresh, periodMs);
    return () => clearInterval(timer);
  }, [refresh, periodMs, isSeen]);
  return [count, refresh];
}

/** Draws the component again a few times a second, for those that read the clock. */
export function useClockRedraw(): void {
  useRefreshCount(CLOCK_REDRAW_MS);
}
