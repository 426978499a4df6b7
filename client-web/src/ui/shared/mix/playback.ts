// The clock of a mix's replay. It starts with its component.

import { useState } from "preact/hooks";
import { MIX_SECONDS } from "../../../state/street/mix-timeline";
import { useAnimationFrames } from "../../kit/hooks/timers";

/** The words change only at half seconds, so they need no finer clock. */
const STEP_SECONDS = 0.5;

export interface Playback {
  /** performance.now() at the replay's first moment. */
  startedAt: number;
  /** To the last half second. */
  seconds: number;
  isOver: boolean;
  restart: () => void;
  skipToEnd: () => void;
}

export function secondsSince(startedAt: number): number {
  return Math.min((performance.now() - startedAt) / 1000, MIX_SECONDS);
}

export function usePlayback(): Playback {
  const [startedAt, setStartedAt] = useState(() => performance.now());
  const [seconds, setSeconds] = useState(0);
  const isOver = seconds >= MIX_SECONDS;

  useAnimationFrames(!isOver, () => {
    setSeconds(Math.floor(secondsSince(startedAt) / STEP_SECONDS) * STEP_SECONDS);
  });

  function seek(to: number): void {
    setStartedAt(performance.now() - 1000 * to);
    setSeconds(to);
  }

  return { startedAt, seconds, isOver, restart: () => seek(0), skipToEnd: () => seek(MIX_SECONDS) };
}
