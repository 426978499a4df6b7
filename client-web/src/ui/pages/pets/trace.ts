// Fetches the trace that the scene plays whenever the swing or a ball starts to move.

import { useEffect } from "preact/hooks";
import { ask } from "../../../net/outbox";
import type { Species, Task } from "../../../protocol.gen";
import { timeScale } from "../../../state/clock";
import { petTrace } from "../../../state/pets";

const GAME_MS_PER_PET_MINUTE = 1000;

export function useTrace(species: Species, task: Task | undefined): void {
  useEffect(() => {
    if (task?.doing !== "swinging" && task?.doing !== "chasing") {
      return;
    }
    const elapsedMs = ((task.minutes - task.minutes_left) * GAME_MS_PER_PET_MINUTE) / timeScale();
    let current = true;
    ask({ type: "pet.trace", species }).then(
      (trace) => {
        if (current) {
          const startedAt = performance.now() - elapsedMs;
          petTrace.value = { species, task: task.number, trace, startedAt };
        }
      },
      () => {}, // The task ended before the question arrived.
    );
    return () => {
      current = false;
    };
  }, [species, task?.number]);
}
