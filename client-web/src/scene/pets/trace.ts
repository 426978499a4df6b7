// Reads the server's trace of the swing or the ball at this very moment.

import { MathUtils } from "three";
import type { Species } from "../../protocol.gen";
import { timeScale } from "../../state/clock";
import { game } from "../../state/game";
import { petTrace } from "../../state/pets";

/** Undefined unless the trace belongs to the pet's present task. Its last value holds. */
export function traceNow(species: Species): number | undefined {
  const playing = petTrace.value;
  if (playing?.species !== species || playing.task !== game.value?.[species]?.task.number) {
    return undefined;
  }
  const { samples, interval_ms } = playing.trace;
  const elapsedMs = (performance.now() - playing.startedAt) * timeScale();
  const place = MathUtils.clamp(elapsedMs / interval_ms, 0, samples.length - 1);
  const before = samples[Math.floor(place)] as number;
  return MathUtils.lerp(before, samples[Math.ceil(place)] as number, place % 1);
}
