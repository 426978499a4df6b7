// The server's trace of the swing or a ball: fetched for the scene, and drawn beside the pet.

import { useEffect, useState } from "preact/hooks";
import { ask } from "../../../net/outbox";
import type { Species, Task } from "../../../protocol.gen";
import { timeScale } from "../../../state/clock";
import { type Motion, petTrace, positionOf, shownMotion } from "../../../state/pets";
import { useAnimationFrames } from "../../kit/hooks/timers";
import { measure } from "../../text/measure";

const GAME_MS_PER_PET_MINUTE = 1000;
/** The finished trace stays for a look. */
const LINGER_MS = 4000;
const WIDTH = 200;
const HEIGHT = 60;

const KINDS = {
  macaw: { title: "The swing's angle", unit: "°", digits: 0, floor: -1 },
  hedgehog: { title: "The ball's position", unit: "m", digits: 2, floor: 0 },
};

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

/** Undefined once the game is over, and has lingered. */
function useMotion(species: Species): Motion | undefined {
  const [latest, setLatest] = useState<Motion>();
  const isPlaying = shownMotion(species) !== undefined;
  useAnimationFrames(isPlaying, () => setLatest((before) => shownMotion(species) ?? before));
  useEffect(() => {
    const timer = isPlaying ? undefined : setTimeout(() => setLatest(undefined), LINGER_MS);
    return () => clearTimeout(timer);
  }, [isPlaying]);
  return latest;
}

/** The line grows as the swing or the ball moves. */
export function LiveTrace({ species }: { species: Species }) {
  const motion = useMotion(species);
  if (!motion) {
    return null;
  }
  const { title, unit, digits, floor } = KINDS[species];
  const { samples, interval_ms } = motion.trace;
  const last = samples.length - 1;
  const reach = Math.max(...samples);
  const xOf = (place: number) => (WIDTH * place) / last;
  const yOf = (value: number) => (HEIGHT * (1 - value / reach)) / (1 - floor);
  const place = Math.min(Math.max(motion.ms / interval_ms, 0), last);
  const position = positionOf(motion);
  const passed = samples.slice(0, place + 1).map((value, index) => `${xOf(index)},${yOf(value)}`);
  const summary = `${title}: at most ${measure(reach, unit, digits)}`;
  return (
    <section class="live-trace" aria-label={summary}>
      <span>{title}</span>
      <b>{measure(position, unit, digits)}</b>
      <svg viewBox={`-5 -5 ${WIDTH + 10} ${HEIGHT + 10}`} aria-hidden="true">
        <path d={`M0 0V${HEIGHT}M0 ${yOf(0)}H${WIDTH}`} />
        <polyline points={`${passed.join(" ")} ${xOf(place)},${yOf(position)}`} />
        <circle cx={xOf(place)} cy={yOf(position)} r="4.5" />
      </svg>
      <small>{measure((place * interval_ms) / 1000, "s", 1)}</small>
    </section>
  );
}
