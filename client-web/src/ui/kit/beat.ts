import { useEffect, useReducer } from "preact/hooks";

const BEAT_MS = 250;

/** A count that rises at each period, and at each call of the function. */
export function usePulse(periodMs: number): [number, () => void] {
  const [count, beat] = useReducer<number, void>((before) => before + 1, 0);
  useEffect(() => {
    const timer = setInterval(beat, periodMs);
    return () => clearInterval(timer);
  }, [beat, periodMs]);
  return [count, beat];
}

/** Draws the component again a few times a second, for those that read the clock. */
export function useBeat(): void {
  usePulse(BEAT_MS);
}
