import { useEffect, useReducer } from "preact/hooks";
import { isVisible } from "../../../state/visibility";

const BEAT_MS = 250;

/** A count, and the way to raise it, which draws the component again. */
export function useCount(): [number, () => void] {
  return useReducer<number, void>((before) => before + 1, 0);
}

/** A count that rises at each period, and at each call of the function. It rests in a hidden tab. */
export function usePulse(periodMs: number): [number, () => void] {
  const [count, beat] = useCount();
  const isSeen = isVisible.value;
  useEffect(() => {
    if (!isSeen) {
      return;
    }
    const timer = setInterval(beat, periodMs);
    return () => clearInterval(timer);
  }, [beat, periodMs, isSeen]);
  return [count, beat];
}

/** Draws the component again a few times a second, for those that read the clock. */
export function useBeat(): void {
  usePulse(BEAT_MS);
}
