import { useEffect, useReducer } from "preact/hooks";

const BEAT_MS = 250;

/** Draws the component again a few times a second, for those that read the clock. */
export function useBeat(): void {
  const [, beat] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(beat, BEAT_MS);
    return () => clearInterval(timer);
  }, [beat]);
}
