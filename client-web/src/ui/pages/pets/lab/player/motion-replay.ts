// The swing or the ball, as quickly as it really moves.

import type { Species, Trace } from "../../../../../protocol.gen";
import { positionOf } from "../../../../../state/pets";
import { measure } from "../../../../text/measure";
import { type Replay, standInPet } from "./replay";

export function motionReplay(species: Species, trace: Trace, swingLength?: number): Replay {
  const isSwing = species === "macaw";
  const step = trace.interval_ms / 1000;
  const pet = standInPet(species, { doing: isSwing ? "swinging" : "chasing", activity: "play" });
  const motionAt = (seconds: number) => ({ trace, ms: 1000 * seconds });
  return {
    species,
    from: 0,
    to: ((trace.samples.length - 1) * trace.interval_ms) / 1000,
    step,
    advance: (position, seconds) => position + seconds,
    poseAt: (seconds) => ({ pet, motion: motionAt(seconds), swingLength, speed: 1 }),
    reading: (seconds) => measure(seconds, "s", 2),
    caption(seconds) {
      const position = positionOf(motionAt(seconds));
      return isSwing ? `At ${measure(position, "°")}` : `Rolled ${measure(position, "m", 2)}`;
    },
  };
}
