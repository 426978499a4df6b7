import { useEffect, useReducer, useRef } from "preact/hooks";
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

/** Calls back before each of the browser's frames, with the seconds since the last, while `running`. */
export function useAnimationFrames(running: boolean, onFrame: (seconds: number) => void): void {
  const latest = useRef(onFrame);
  latest.current = onFrame;
  const isWanted = running && isVisible.value;
  useEffect(() => {
    let before = performance.now();
    let request = isWanted ? requestAnimationFrame(step) : 0;

    function step(): void {
      const now = performance.now();
      request = requestAnimationFrame(step);
      latest.current((now - before) / 1000);
      before = now;
    }

    return () => cancelAnimationFrame(request);
  }, [isWanted]);
}
